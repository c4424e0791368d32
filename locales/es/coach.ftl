### Model-written.

command-morris-hint = Pide una pista en una partida contra la computadora
command-morris-review = Mira los errores de tu última partida, o de otra, y por qué fallan
button-hint = Pista
button-review = Analizar

hint = **Pista para la partida #{ $game }:** juega **{ $mv }**. { $reason }
hint-wins-now = Gana la partida de inmediato.
hint-wins-in = Gana en { $moves } jugadas como máximo, haga lo que haga la computadora.
hint-table-win = Gana por fuerza, como demuestran mis bases de datos.
hint-only-move = Es tu única jugada legal.
hint-closes-mill = Cierra un molino y captura la ficha de { $point }.
hint-double-threat = Crea una doble amenaza: cerrar un molino en { $first } o en { $second }.
hint-blocks = Bloquea el molino que la computadora podría cerrar en { $point }.
hint-threatens = Amenaza con cerrar un molino en { $point }.
hint-holds-draw = Mantiene las tablas, como demuestran mis bases de datos.
hint-all-lose = Todas las jugadas pierden contra el mejor juego, como demuestran mis tablas, pero esta resiste mejor.
hint-best = Es la mejor jugada que encontró el motor.
hint-alt = La jugada sugerida, { $mv }, está marcada.
hint-button-play = Jugar { $mv }
hint-not-between-people = Solo hay pistas en partidas contra la computadora. Cuando esta termine, `/morris review` mostrará sus errores.

review-title = **Análisis de la partida #{ $game }** · ⚪ { $white } · ⚫ { $black }
review-side-clean = **{ $side }:** sin errores a la vista
review-side = **{ $side }:** errores graves (??): { $blunders }, errores (?): { $mistakes }
review-legend = -# Las valoraciones son estimaciones del motor, salvo que digan "demostrada". Un 50 % es una partida igualada.
review-withheld = -# Se omiten algunas jugadas, y ahí la gráfica queda plana: su tablero está a dos jugadas o menos de una partida que sigue en juego.
review-chart-alt = La evaluación de la partida, jugada a jugada. Los errores principales están numerados.
review-better = ✅ Mejor, en azul continuo: **{ $mv }** · Pronóstico: { $outlook }.
review-board-alt = Están marcadas la jugada que se hizo, { $mv }, y la mejor, { $better }.
review-button-overview = Resumen

outlook-won = victoria demostrada
outlook-drawn = tablas demostradas
outlook-lost = derrota demostrada
outlook-estimate = rendimiento estimado del { $percent }%

review-queued = ⏳ La partida #{ $game } espera su análisis…
review-progress = ⏳ Analizando la partida #{ $game }: jugada { $done } de { $total }…
queue-full = Tienes demasiadas peticiones en espera. Vuelve a pedirlo cuando terminen algunas.
review-unfinished = Una partida solo se puede analizar cuando ha terminado.
review-no-moves = La partida #{ $game } no tiene jugadas que analizar.
review-no-game = No tienes partidas terminadas que analizar. Empieza una con `/morris play`.
coach-interrupted = El análisis se interrumpió. Pídelo de nuevo en un momento.
review-accuracy = precisión **{ $percent }%**
review-more = - …y { $count } más
review-only-move = - ⭐ `{ $mv }` era la única jugada buena. ¡Bien visto!
review-decided = **Esto decidió la partida.**
review-too-deep = Demasiado profundas para explicarlas: { $moves }. Para el motor también son errores, pero el daño llega muy tarde para mostrarlo.
