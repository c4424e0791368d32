### Model-written.

command-morris = Jogue Trilha
command-morris-play = Jogue contra o computador
command-morris-challenge = Desafie alguém, ou qualquer pessoa, para uma partida
command-morris-move = Faça uma jogada digitando
command-morris-board = Veja o tabuleiro de uma partida
command-morris-games = Veja suas partidas e as outras deste canal
command-morris-resign = Desista de uma partida
command-morris-draw = Proponha ou aceite um empate
command-morris-rules = Como se joga
command-morris-help = O que este bot sabe fazer
option-difficulty = O nível do computador (padrão: Adaptive, que descobre a sua força)
option-color = A sua cor; as Brancas começam
option-private = Jogar onde só você vê, sem publicar nada
option-opponent = Quem desafiar (se omitir, qualquer pessoa pode aceitar)
option-move = Por exemplo d6, d6-d5, ou d6-d5xb4 para capturar uma peça
option-game = O número da partida (omita se só puder ser uma)
option-player = De quem são as partidas (padrão: as suas)
option-share = Mostrar para todos no canal

page-rules =
    ## Trilha
    Cada lado tem { page-pieces } peças, e as Brancas começam. Três peças suas em uma linha formam um **moinho**.

    1. **Colocar.** Cada um, na sua vez, coloca uma peça em qualquer ponto vazio.
    2. **Capturar.** Sempre que fechar um moinho, capture uma peça do oponente. Uma peça em moinho está a salvo, a menos que todas as da mesma cor também estejam em moinhos. Você pode abrir um moinho e fechá-lo de novo.
    3. { page-slide }
    4. { page-fly }

    Você **vence** quando seu oponente fica com duas peças ou não pode mover.
    { page-draw }
page-pieces = { $variant ->
    [lasker] dez
    [twelve] doze
   *[standard] nove
}
page-slide = { $variant ->
    [lasker] **Mover.** Em vez de colocar, e quando não houver peças na mão, mova uma peça por uma linha até um ponto vizinho vazio.
   *[standard] **Mover.** Sem peças na mão, mova uma peça por uma linha até um ponto vizinho vazio.
}
page-fly = { $variant ->
    [no-flying] **Sem voo.** Mesmo com três peças, você só move um passo.
    [lasker] **Voar.** Com apenas três peças, e nenhuma na mão, você pode mover para qualquer ponto vazio.
   *[standard] **Voar.** Com apenas três peças, você pode mover para qualquer ponto vazio.
}
page-draw = { $variant ->
    [lasker] Dá **empate** após 50 jogadas (25 de cada lado) sem capturar nem colocar.
   *[standard] Dá **empate** após 50 jogadas (25 de cada lado) sem captura, contadas depois de colocadas todas as peças.
}
page-rules-alt = Quatro tabuleiros: uma peça é colocada, um moinho de três em linha captura uma peça, uma peça se move para o ponto vizinho e uma peça voa para o outro lado do tabuleiro.
help-privacy-policy = Política de privacidade: <{ $link }>

page-mills = As linhas que cruzam os quadrados também formam moinhos. Os cantos de quadrados diferentes não são ligados.
page-mills-alt = O tabuleiro inteiro. a7, d7 e g7 são um moinho, assim como a4, b4 e c4, cruzando os quadrados. Os cantos e3, f2 e g1 não são ligados e não são um moinho.
button-rules-moves = Ver as quatro jogadas
button-rules-board = Ver o tabuleiro
