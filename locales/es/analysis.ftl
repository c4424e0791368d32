command-morris-analyse = Prueba jugadas en un tablero privado y mira cuánto vale cada una
option-position = Una posición inicial, en la notación de este bot o como FEN de Sanmill
analysis-title = **Tablero de análisis**
analysis-best = Mejores jugadas de las { $side }:
analysis-turn = **Juegan { $side }:** { $task }
analysis-menu = -# Mueves por los dos bandos. En ⋯ puedes deshacer jugadas o seguir contra la computadora.
analysis-won = 🏆 **Ganan { $side }.**
analysis-withheld = Ese tablero está a dos jugadas o menos de una partida entre personas que sigue en juego, así que ahora no digo nada sobre él. Vuelve a pedirlo cuando esa partida haya avanzado.
turn-computer-withheld = **Juegan { $side }:** { $player } espera, porque este tablero está a dos jugadas o menos de una partida entre personas que sigue en juego. Moverá cuando esa partida haya avanzado.
analysis-game-or-position = Indica `game` o `position`, pero no los dos.
button-analyse = Tablero de análisis
button-take-back = ◀ Deshacer
button-keypad = Teclado
button-play-on = Seguir contra la computadora
challenge-set-up-by-lot = La partida empieza en la posición mostrada, y juegan { $first }. Los colores se sortean.
challenge-set-up-color = La partida empieza en la posición mostrada, y juegan { $first }. Quien desafía juega con { $side }.
position-unreadable = No puedo leer esa posición. Escribe las filas de la 7 a la 1 con W, B y puntos, luego quién juega (w o b), las fichas en mano de Blancas y Negras, y la cuenta de 50 jugadas. El inicio es `{ $position }`. También sirve el FEN de Sanmill.
position-impossible = Esa posición es imposible: { $reason }.
position-miscounted = el número de fichas no coincide con el tablero
position-capture-due = aún falta capturar una ficha. Indica la posición antes de la jugada o después de la captura
position-too-many = un bando tiene más de { $most } fichas, entre el tablero y la mano
position-count-too-high = la cuenta de 50 jugadas pasa de 50
position-count-while-placing = la cuenta de 50 jugadas debe ser 0 mientras haya fichas en mano
position-over = En esa posición la partida ya ha terminado.
position-not-rated = Una partida desde una posición preparada no puede ser puntuada. Omite `rated` o `position`.
position-unsolved = Ninguna partida desde el tablero vacío tiene esas fichas en mano, así que la posición no está en la solución de Perfecto. Experto puede jugarla.
analysis-of-game = **Análisis de la partida #{ $game }** · jugada { $number } de { $total }
analysis-side-line = **Análisis de la partida #{ $game }** · variante tras la jugada { $number }: { $moves }
analysis-next = La partida siguió con **{ $mv }**.
analysis-line = Mejor continuación: { $moves }
analysis-wins-in = { $moves ->
    [one] gana de inmediato
   *[other] gana en { $moves } jugadas
}
analysis-pitfalls = { $outlook }; respuestas que pierden: { $count } de { $total }
analysis-trickiest = De las jugadas que hacen tablas, **{ $mv }** es la que deja a las { $side } más formas de equivocarse.
analysis-legend = -# En la imagen, ✓ gana para las { $side }, = hace tablas y ✕ pierde, todo demostrado. Un número es el rendimiento estimado, en porcentaje.
button-back-to-game = Volver a la partida
alt-winning = Ganan: { $moves }.
alt-drawing = Hacen tablas: { $moves }.
alt-losing = Pierden: { $moves }.
alt-estimated = Estimadas: { $moves }.
