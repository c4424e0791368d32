command-morris-analyse = Teste jogadas em um tabuleiro privado e veja quanto vale cada uma
option-position = Uma posição inicial, na notação deste bot ou como FEN do Sanmill
analysis-title = **Tabuleiro de análise**
analysis-best = Melhores jogadas das { $side }:
analysis-turn = **Vez das { $side }:** { $task }
analysis-menu = -# Você move os dois lados. Em ⋯ dá para desfazer jogadas ou continuar contra o computador.
analysis-won = 🏆 **Vitória das { $side }.**
analysis-withheld = Esse tabuleiro está a até dois lances de uma partida entre pessoas ainda em andamento, então não digo nada sobre ele agora. Peça de novo quando essa partida tiver avançado.
turn-computer-withheld = **Vez das { $side }:** { $player } está esperando, pois este tabuleiro está a até dois lances de uma partida entre pessoas ainda em andamento. Ele joga quando essa partida tiver avançado.
analysis-game-or-position = Informe `game` ou `position`, mas não os dois.
button-analyse = Tabuleiro de análise
button-take-back = ◀ Desfazer
button-keypad = Teclado
button-play-on = Continuar contra o computador
challenge-set-up-by-lot = A partida começa na posição mostrada, e é a vez das { $first }. As cores são sorteadas.
challenge-set-up-color = A partida começa na posição mostrada, e é a vez das { $first }. Quem desafia joga com as { $side }.
position-unreadable = Não consigo ler essa posição. Escreva as fileiras da 7 à 1 com W, B e pontos, depois quem joga (w ou b), as peças na mão das Brancas e das Pretas, e a contagem de 50 jogadas. O início é `{ $position }`. O FEN do Sanmill também serve.
position-impossible = Essa posição é impossível: { $reason }.
position-miscounted = o número de peças não bate com o tabuleiro
position-capture-due = ainda falta capturar uma peça. Informe a posição antes da jogada ou depois da captura
position-too-many = um lado tem mais de { $most } peças, somando o tabuleiro e a mão
position-count-too-high = a contagem de 50 jogadas passa de 50
position-count-while-placing = a contagem de 50 jogadas deve ser 0 enquanto houver peças na mão
position-over = Nessa posição a partida já acabou.
position-not-rated = Uma partida a partir de uma posição montada não pode ser ranqueada. Omita `rated` ou `position`.
position-unsolved = Nenhuma partida a partir do tabuleiro vazio tem essas peças na mão, então a posição não está na solução do Perfeito. O Especialista pode jogá-la.
analysis-of-game = **Análise da partida #{ $game }** · jogada { $number } de { $total }
analysis-side-line = **Análise da partida #{ $game }** · variante após a jogada { $number }: { $moves }
analysis-next = A partida seguiu com **{ $mv }**.
analysis-line = Melhor continuação: { $moves }
analysis-wins-in = { $moves ->
    [one] vence na hora
   *[other] vence em { $moves } jogadas
}
analysis-pitfalls = { $outlook }; respostas que perdem: { $count } de { $total }
analysis-trickiest = Das jogadas que empatam, **{ $mv }** é a que deixa às { $side } mais maneiras de errar.
analysis-legend = -# Na imagem, ✓ vence para as { $side }, = empata e ✕ perde, tudo comprovado. Um número é o aproveitamento estimado, em porcentagem.
button-back-to-game = Voltar à partida
alt-winning = Vencem: { $moves }.
alt-drawing = Empatam: { $moves }.
alt-losing = Perdem: { $moves }.
alt-estimated = Estimadas: { $moves }.
