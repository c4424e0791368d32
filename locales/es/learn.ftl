command-morris-learn = Aprende las reglas en cinco minutos, y luego estrategia, posición a posición
learn-offer = ¿Primera vez con el juego del molino? Unas pocas posiciones te lo enseñan todo. Tu partida te espera.
button-learn = Aprender en 5 minutos
button-next-lesson = Siguiente lección
button-skip-lesson = Saltar esta lección
button-play-beginner = Jugar contra Principiante
learn-title = **Lección { $number } de { $total }: { $name }**
learn-turn = -# Juegas con Blancas: { $task }
learn-again = ✅ { $played }
    { "" }**Ahora cierra otro molino.**

learn-name = { $lesson ->
    [place] Colocar
    [mill] Un molino
    [protected] Fichas protegidas
    [slide] Deslizar
    [block] Bloquear
    [double-mill] El molino doble
    [fly] Volar
    [win-by-taking] Ganar capturando
   *[win-by-blocking] Ganar bloqueando
    }

learn-task = { $lesson ->
    [place] Cada bando tiene nueve fichas y las coloca por turnos. Cada botón de abajo es un punto del tablero. **Coloca una ficha en un punto con cuatro vecinos.**
    [mill] Tres fichas tuyas en una línea son un molino, y al cerrarlo capturas una ficha rival. **Cierra un molino y luego captura una ficha.**
    [protected] Las fichas en molino no se capturan mientras haya otras fuera. Las Negras van a cerrar un segundo molino. **Cierra el tuyo y captura una ficha para impedirlo.**
    [slide] Cuando todas están colocadas, una ficha se desliza por una línea al siguiente punto vacío. **Deslízate a un molino.**
    [block] Antes de cada jugada, mira qué amenaza tu rival. **Impide que las Negras cierren un molino.**
    [double-mill] Aquí una ficha puede salir de un molino y cerrar otro en la misma jugada. **Encuentra esa jugada.**
    [fly] Quien se queda con tres fichas vuela: mueve a cualquier punto vacío. **Vuela a un molino.**
    [win-by-taking] Quien se queda con dos fichas pierde. Las Negras tienen tres. **Gana ahora.**
   *[win-by-blocking] Quien no puede mover también pierde. **Deja a las Negras sin jugada.**
    }

learn-wrong = { $lesson ->
    [place] Ese punto tiene menos de cuatro vecinos. Mira el centro de cada lado del cuadrado del medio.
    [mill] Eso no es un molino: las tres deben estar en una línea dibujada, y las esquinas no están unidas. Mira d7 y d6.
    [protected] Cierra tu molino en f2 y captura una de las dos fichas que apuntan a b2.
    [slide] Eso no cierra un molino. ¿Qué ficha puede llegar a g7?
    [block] Las Negras tenían dos en línea y una tercera ficha junto al hueco de d6.
    [double-mill] Eso no cierra un molino. Prueba con la ficha que puede ir entre d7 y d6.
    [fly] Eso no cierra un molino. Deja las dos fichas que comparten línea y trae la tercera.
    [win-by-taking] Las Negras aún tienen tres fichas. Cierra el molino en f2.
   *[win-by-blocking] Las Negras aún pueden mover. Sus fichas solo tienen libre d1.
    }

learn-solved = { $lesson ->
    [place] Esos cuatro puntos dan a una ficha más espacio para moverse, así que son un buen comienzo.
    [mill] Las líneas que cruzan los cuadrados también cuentan. Una ficha capturada nunca vuelve.
    [protected] a1, d1 y g1 estaban a salvo en su molino. De las demás, captura la que más amenace.
    [slide] También puedes salir de un molino y volver a cerrarlo en tu siguiente jugada.
    [block] Una ficha en el hueco impide el molino mientras siga ahí.
    [double-mill] Eso es un molino doble: captura una ficha en cada jugada y suele ganar.
    [fly] Incluso tres fichas son peligrosas, así que ten cuidado cuando tu rival vuele.
    [win-by-taking] Con dos fichas no hay molino, así que la partida termina.
   *[win-by-blocking] ¡Las Negras están encerradas y ya conoces todo el juego! Una regla más: 50 jugadas sin capturas son tablas.
    }
