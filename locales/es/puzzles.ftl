### Model-written.

command-morris-puzzle = Resuelve el problema de hoy, y luego todos los que quieras

puzzle-title = **Problema { $number }** · { $difficulty }
puzzle-title-today = **Problema de hoy** (n.º { $number }) · { $difficulty }
puzzle-difficulty = { $difficulty ->
    [easy] Fácil
    [medium] Medio
   *[hard] Difícil
    }

puzzle-goal-win = Juegas con { $side }. **Encuentra cómo ganar.**

puzzle-turn = **Jugada { $turn } de { $moves }:** { $task }
puzzle-right = ✅ Correcto.
puzzle-solved = 🎉 **¡Resuelto!**
puzzle-streak = Puntuación en problemas: { $rating } · Racha: { $streak } · Récord: { $best } · Resueltos al primer intento: { $solved }
puzzle-tried = -# Ya intentaste este problema antes, así que no cambia ni tu puntuación ni tu racha.

puzzle-button-solution = Ver la solución

option-number = El número del problema (por defecto: el de hoy)
puzzle-unknown = No tengo ese problema: van del 1 al { $most }. `/morris puzzle` da el de hoy.
puzzle-solution = **La solución:** { $moves }
puzzle-goal-draw = Juegas con { $side }. **Mantén las tablas:** una jugada equivocada pierde.
puzzle-wrong-win = ❌ **{ $mv } deja escapar la victoria.**
puzzle-wrong-draw = ❌ **{ $mv } pierde.**
puzzle-blocked = Las { $side } bloquean el molino en { $point }, y ya no tienes una forma rápida de ganar una ficha.
puzzle-parried = Da tiempo a las { $side } para { $mv }, y después ya no tienes una forma rápida de ganar una ficha.
puzzle-deep = Las { $side } responden { $mv }. El daño solo se ve más tarde, pero la solución del juego lo demuestra.
puzzle-also = Eso es tan bueno como la continuación que tenía en mente: { $moves }.
puzzle-threat = Esta era la amenaza: { $reason }
puzzle-button-next = Siguiente problema
puzzle-button-share = Compartir mi resultado
puzzle-by-theme = Practicar un tema
puzzle-own-mistakes = Mis propios errores
option-theme = Practica una idea, o los errores de tus últimas partidas
puzzle-number-or-theme = Indica `number` o `theme`, pero no los dos.
puzzle-withdrawn = El problema { $number } se retiró por incorrecto o aburrido. Tu resultado se conserva. `/morris puzzle` da el de hoy.
puzzle-shared-solved = 🧩 🟩 **{ $player }** resolvió el problema del día (n.º { $number }) al primer intento. Racha: { $streak }.
puzzle-shared-missed = 🧩 🟥 El problema del día (n.º { $number }) pudo con **{ $player }**. ¿Puedes resolverlo tú?
