### Model-written.

help-welcome =
    ## Juego del molino
    Alinea tres fichas para capturar una del rival. Si lo dejas con dos fichas, o sin jugadas, ganas.

    Aprende en el tablero, juega contra la computadora o desafía a este canal. Para un amigo, usa `/morris challenge`. Juegas tocando los botones bajo el tablero, y todas las partidas se guardan.

    Los botones grises explican el resto.
button-challenge-anyone = Desafiar a cualquiera aquí
button-help-topic = { $name ->
    [moving] Mover
    [games] Partidas
    [improving] Mejorar
    [clubs] Clubes
   *[data] Tus datos
}
help-moving =
    ## Mover
    Cada botón lleva el nombre de un punto de la imagen. Toca el punto al que quieres mover. Si pueden llegar varias fichas, te pregunto cuál. También puedes tocar primero la ficha.
    - Los botones **verdes** juegan al instante, los **azules** solo eligen y los **rojos** capturan una ficha.
    - Los botones que no puedes usar muestran la ficha que hay allí.
    - ↩ cancela una jugada a medias y ⋯ abre tu menú.

    Los ocho que rodean ⋯ son el cuadrado interior, los de las esquinas son las esquinas del tablero y el resto queda entre ellos, en el mismo lado. Si las filas se parten, elige **Botones compactos** en ⋯.
    También puedes escribir: `/morris move d6-d5xb4`. `/morris rules` explica el juego en un minuto.
help-games =
    ## Partidas
    - `/morris play` empieza una partida contra la computadora, aquí o por MD.
    - `/morris challenge` invita a un amigo, con reloj o puntuación si quieres. También sirve **Aplicaciones › Challenge at morris** en el menú de un miembro.
    - `/morris board` trae tu tablero al final del chat, o muestra el de otra persona. `/morris games` muestra las partidas.
    - `/morris draw`, `/morris resign` y `/morris undo` terminan una partida antes de tiempo o deshacen una jugada.
    - `/morris replay` reproduce una partida jugada a jugada, o la publica como GIF.
    - `/morris preferences` tiene temas, botones compactos y recordatorios.
help-improving =
    ## Mejorar
    - `/morris learn` enseña las reglas en el tablero, y luego estrategia.
    - `/morris puzzle` tiene un problema para cada día, muchos más por tema, y tus propios errores.
    - `/morris hint` sugiere una jugada contra la computadora.
    - `/morris review` muestra los errores de una partida terminada.
    - `/morris analyse` te deja probar jugadas.
    - `/morris import` trae una partida jugada en otro lugar.
help-clubs =
    ## Clubes
    - `/morris leaderboard` muestra las puntuaciones de este servidor, y `/morris stats`, la tarjeta de un jugador.
    - `/morris-tournament list` muestra los torneos. Los organizadores abren uno con `/morris-tournament create`.
    - Los admins configuran el bot con `/morris-admin settings`.
help-data =
    ## Tus datos
    No leo el chat. Guardo tu id, nombre, partidas, puntuaciones, resultados de problemas, lecciones y preferencias.
    - `/morris export` te da el registro de una partida.
    - `/morris forget` borra tus datos.
