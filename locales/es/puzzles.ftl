### Model-written.

command-morris-puzzle = Resuelve el problema de hoy, y luego todos los que quieras

puzzle-title = **Problema { $number }** · { $difficulty }
puzzle-title-today = **Problema de hoy** (n.º { $number }) · { $difficulty }
puzzle-difficulty = { $difficulty ->
    [easy] Fácil
    [medium] Medio
   *[hard] Difícil
    }

puzzle-goal-win = Juegas con { $side }. **Gana en { $moves } jugadas,** contra cualquier defensa.
puzzle-goal-capture = Juegas con { $side }. **Captura una ficha en { $moves } jugadas,** contra cualquier defensa y sin perder una antes.

puzzle-turn = **Jugada { $turn } de { $moves }:** { $task }
puzzle-right = ✅ Correcto.
puzzle-wrong = ❌ **No es { $mv }:** ahora la defensa puede resistir demasiado.
puzzle-solved = 🎉 **¡Resuelto!**
puzzle-streak = Racha: { $streak } · Récord: { $best } · Resueltos al primer intento: { $solved }
puzzle-tried = -# Ya intentaste este problema antes, así que no cambia tu racha.
puzzle-more = Para otro problema, elige una dificultad.

puzzle-button-back = Volver al problema
puzzle-button-solution = Ver la solución

option-number = El número del problema (por defecto: el de hoy)
puzzle-unknown = No tengo ese problema: van del 1 al { $most }. `/morris puzzle` da el de hoy.
puzzle-solution = **La solución:** { $moves }
