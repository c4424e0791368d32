### Model-written.

command-morris-replay = Reproduce una partida jugada a jugada, o publícala como GIF
no-game-to-look-back-on = Aún no has jugado ninguna partida y no hay ninguna en curso en este canal. Empieza una con `/morris play` o `/morris challenge`.

replay-title = **Reproducción de la partida #{ $game }** · ⚪ { $white } · ⚫ { $black }
replay-start = **El inicio.** Jugadas en total: { $total }.
replay-move = **Jugada { $number } de { $total }.** { $played }
replay-live = -# Esta partida sigue en curso. ⏭ muestra su última jugada.
replay-past-draw = Según las reglas de este bot, la partida terminó en tablas en la jugada { $number }, tras 50 jugadas sin captura. El registro continúa.
button-replay = Reproducir
button-replay-first = ⏮ Inicio
button-replay-back = ◀ Atrás
button-replay-forward = Adelante ▶
button-replay-last = Final ⏭
button-replay-post = Publicar como GIF

replay-posted-by = -# Publicado por { $player }. `/morris replay` reproduce una partida jugada a jugada.
replay-alt = Una animación de la partida, jugada a jugada. Termina así: { $position }
replay-already-posted = Ya publicaste la partida #{ $game } desde esta reproducción.
replay-not-over = La partida #{ $game } sigue en curso. Se podrá publicar cuando termine.
replay-no-moves = La partida #{ $game } no tiene jugadas que animar.
replay-cannot-attach = No puedo publicar un GIF aquí sin el permiso **Adjuntar archivos**. Pide a un admin que me lo dé o prueba en otro canal.
replay-only-private = Solo tú puedes ver esto, porque aquí no tienes permiso para publicar mediante apps. Puedes guardar el GIF y compartirlo en otro lugar.
replay-not-posted = No se pudo publicar el GIF de la partida #{ $game }. Inténtalo de nuevo en un momento.
replay-queued = ⏳ La partida #{ $game } espera su GIF…
replay-progress = ⏳ Dibujando el GIF de la partida #{ $game }: jugada { $done } de { $total }…
replay-skips = Para que el archivo sea pequeño, este GIF salta de la jugada { $number } de { $total } a la posición final.

option-at = El número de la jugada que se muestra (por defecto: la última)
replay-jump = Saltar a una jugada
option-finished = Mostrar en su lugar las partidas pasadas
history-title = **Partidas pasadas de { $player }** · página { $page }
history-entry = - #{ $game } · { $when } · { $side } contra { $opponent } · **{ $result }**
history-none = No hay partidas pasadas que mostrar aquí.
history-replay = Reproducir una partida
button-newer = Más recientes
button-older = Más antiguas
result-won = victoria
result-lost = derrota
result-drawn = tablas
result-none = sin resultado
history-import = - #{ $game } · { $when } · importada: { $white } – { $black } · **{ $result }**
