### Model-written.

color = { $color ->
    [white] Blancas
   *[black] Negras
    }
level = { $level ->
    [beginner] Principiante
    [adaptive] Adaptativo
    [easy] Fácil
    [medium] Medio
    [hard] Difícil
    [perfect] Perfecto
   *[expert] Experto
    }
any-of = { $others } o { $last }

played-place = Las { $side } colocaron en { $to }.
played-place-take = Las { $side } colocaron en { $to }, cerraron un molino y capturaron { $take }.
played-slide = Las { $side } movieron de { $from } a { $to }.
played-slide-take = Las { $side } movieron de { $from } a { $to }, cerraron un molino y capturaron { $take }.
played-fly = Las { $side } volaron de { $from } a { $to }.
played-fly-take = Las { $side } volaron de { $from } a { $to }, cerraron un molino y capturaron { $take }.

illegal-game-over = La partida ya terminó.
illegal-must-place = Las fichas solo se mueven cuando están todas colocadas. Indica un punto vacío.
illegal-hand-empty = No quedan fichas por colocar. Mueve una del tablero.
illegal-occupied = { $point } está ocupado.
illegal-not-own-piece = No tienes ficha en { $point }.
illegal-not-adjacent = { $to } no está junto a { $from }. Las fichas se mueven un paso por una línea hasta que a su bando le quedan tres.
illegal-no-mill = { $point } no cierra ningún molino, así que no captura nada.
illegal-must-take = { $point } cierra un molino, así que hay que capturar una ficha.
illegal-not-enemy-piece = Tu rival no tiene ficha en { $point }.
illegal-protected = La ficha de { $point } está en un molino, que la protege mientras tu rival tenga fichas fuera de molinos.
misread-not-a-move = Eso no es una jugada. Escribe d6 para colocar, d6-d5 para mover, y añade xb4 para capturar una ficha.
misread-too-long = Es demasiado largo para una jugada: el límite es de { $most } caracteres.
misread-not-a-point = { $text } no es un punto del tablero.
misread-unreachable = Ninguna de tus fichas está junto a { $point }.
misread-stuck = Tu ficha de { $point } no tiene ningún punto vecino vacío.
