### Model-written.

command-morris = Juega al juego del molino
command-morris-play = Juega contra la computadora
command-morris-challenge = Desafía a una partida a alguien, o a cualquiera
command-morris-move = Haz una jugada escribiéndola
command-morris-board = Muestra el tablero de una partida
command-morris-games = Muestra tus partidas y las demás de este canal
command-morris-resign = Ríndete en una partida
command-morris-draw = Ofrece tablas o acéptalas
command-morris-rules = Cómo se juega
command-morris-help = Qué puede hacer este bot
option-difficulty = El nivel de la computadora (por defecto: Adaptive, que se ajusta a tu fuerza)
option-color = Tu color; empiezan las Blancas
option-private = Jugar donde solo tú lo ves, sin publicar nada
option-opponent = A quién desafías (si lo omites, cualquiera puede aceptar)
option-move = Por ejemplo d6, d6-d5, o d6-d5xb4 para capturar una ficha
option-game = El número de la partida (omítelo si solo puede ser una)
option-player = De quién son las partidas (por defecto: las tuyas)
option-share = Muéstralo a todo el canal

page-rules =
    ## Juego del molino
    Cada bando tiene { page-pieces } fichas y empiezan las Blancas. Tres fichas tuyas en una línea forman un **molino**.

    1. **Colocar.** Por turnos, cada bando coloca una ficha en cualquier punto vacío.
    2. **Capturar.** Cada vez que cierres un molino, captura una ficha rival. Una ficha en molino está a salvo, a menos que todas las de su color también estén en molinos. Puedes abrir un molino y volver a cerrarlo.
    3. { page-slide }
    4. { page-fly }

    Tú **ganas** cuando tu rival se queda con dos fichas o no puede mover.
    { page-draw }
page-pieces = { $variant ->
    [lasker] diez
    [twelve] doce
   *[standard] nueve
}
page-slide = { $variant ->
    [lasker] **Mover.** En vez de colocar, y cuando no te queden fichas en mano, mueve una por una línea a un punto vecino vacío.
   *[standard] **Mover.** Cuando no te queden fichas en mano, mueve una por una línea a un punto vecino vacío.
}
page-fly = { $variant ->
    [no-flying] **Sin vuelo.** Con solo tres fichas sigues moviendo un paso.
    [lasker] **Volar.** Si solo te quedan tres fichas, y ninguna en mano, puedes mover a cualquier punto vacío.
   *[standard] **Volar.** Si solo te quedan tres fichas, puedes mover a cualquier punto vacío.
}
page-draw = { $variant ->
    [lasker] Son **tablas** tras 50 jugadas (25 por bando) sin capturar ni colocar.
   *[standard] Son **tablas** tras 50 jugadas (25 por bando) sin captura, contadas desde que se colocan todas las fichas.
}
page-rules-alt = Cuatro tableros: se coloca una ficha, un molino de tres en línea captura una ficha, una ficha se mueve al punto vecino y una ficha vuela al otro lado del tablero.
help-privacy-policy = Política de privacidad: <{ $link }>

page-mills = Las líneas que cruzan los cuadrados también forman molinos. Las esquinas de cuadrados distintos no están unidas.
page-mills-alt = El tablero entero. a7, d7 y g7 son un molino, y también a4, b4 y c4, cruzando los cuadrados. Las esquinas e3, f2 y g1 no están unidas y no son un molino.
button-rules-moves = Ver las cuatro jugadas
button-rules-board = Ver el tablero
