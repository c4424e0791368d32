### Model-written.

color = { $color ->
    [white] Brancas
   *[black] Pretas
    }
level = { $level ->
    [beginner] Iniciante
    [adaptive] Adaptativo
    [easy] Fácil
    [medium] Médio
    [hard] Difícil
    [perfect] Perfeito
   *[expert] Especialista
    }
any-of = { $others } ou { $last }

played-place = As { $side } colocaram em { $to }.
played-place-take = As { $side } colocaram em { $to }, fecharam um moinho e capturaram { $take }.
played-slide = As { $side } moveram de { $from } para { $to }.
played-slide-take = As { $side } moveram de { $from } para { $to }, fecharam um moinho e capturaram { $take }.
played-fly = As { $side } voaram de { $from } para { $to }.
played-fly-take = As { $side } voaram de { $from } para { $to }, fecharam um moinho e capturaram { $take }.

illegal-game-over = A partida já acabou.
illegal-must-place = As peças só se movem depois que todas são colocadas. Indique um ponto vazio.
illegal-hand-empty = Não há mais peças para colocar. Mova uma do tabuleiro.
illegal-occupied = { $point } está ocupado.
illegal-not-own-piece = Você não tem peça em { $point }.
illegal-not-adjacent = { $to } não é vizinho de { $from }. As peças se movem um passo por uma linha até o lado delas ficar com três.
illegal-no-mill = { $point } não fecha moinho, então não captura nada.
illegal-must-take = { $point } fecha um moinho, então é preciso capturar uma peça.
illegal-not-enemy-piece = Seu oponente não tem peça em { $point }.
illegal-protected = A peça de { $point } está em um moinho, que a protege enquanto seu oponente tiver peças fora de moinhos.
misread-not-a-move = Isso não é uma jogada. Escreva d6 para colocar, d6-d5 para mover, e acrescente xb4 para capturar uma peça.
misread-too-long = Isso é longo demais para uma jogada: o limite é de { $most } caracteres.
misread-not-a-point = { $text } não é um ponto do tabuleiro.
misread-unreachable = Nenhuma peça sua é vizinha de { $point }.
misread-stuck = Sua peça em { $point } não tem ponto vizinho vazio.
