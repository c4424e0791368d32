### Model-written.

command-morris-hint = Peça uma dica de jogada em uma partida contra o computador
command-morris-review = Veja os erros da sua última partida, ou de outra, e por que são erros
button-hint = Dica
button-review = Analisar

hint = **Dica para a partida #{ $game }:** jogue **{ $mv }**. { $reason }
hint-wins-now = Vence a partida na hora.
hint-wins-in = Vence em no máximo { $moves } jogadas, faça o computador o que fizer.
hint-table-win = Força a vitória, como provam minhas tabelas.
hint-only-move = É a sua única jogada válida.
hint-closes-mill = Fecha um moinho e captura a peça de { $point }.
hint-double-threat = Cria uma ameaça dupla: fechar um moinho em { $first } ou em { $second }.
hint-blocks = Bloqueia o moinho que o computador poderia fechar em { $point }.
hint-threatens = Ameaça fechar um moinho em { $point }.
hint-holds-draw = Segura o empate, como provam minhas tabelas.
hint-all-lose = Todas as jogadas perdem contra o melhor jogo, como provam minhas tabelas, mas esta resiste melhor.
hint-best = É a melhor jogada que o motor encontrou.
hint-alt = A jogada sugerida, { $mv }, está marcada.
hint-button-play = Jogar { $mv }
hint-not-between-people = Só há dicas em partidas contra o computador. Quando esta acabar, `/morris review` mostra os erros.

review-title = **Análise da partida #{ $game }** · ⚪ { $white } · ⚫ { $black }
review-side-clean = **{ $side }:** nenhum erro achado
review-side = **{ $side }:** erros graves (??): { $blunders }, erros (?): { $mistakes }
review-legend = -# As avaliações são estimativas do motor, a menos que digam "comprovado(a)". 50% é uma partida equilibrada.
review-withheld = -# Alguns lances foram omitidos, e ali o gráfico fica plano: o tabuleiro deles está a até dois lances de uma partida ainda em andamento.
review-chart-alt = A avaliação ao longo da partida, jogada a jogada. Os principais erros estão numerados.
review-better = ✅ Melhor, em azul contínuo: **{ $mv }** · Perspectiva: { $outlook }.
review-board-alt = A jogada feita, { $mv }, e a melhor, { $better }, estão marcadas.
review-button-overview = Resumo

outlook-won = vitória comprovada
outlook-drawn = empate comprovado
outlook-lost = derrota comprovada
outlook-estimate = aproveitamento estimado de { $percent }%

review-queued = ⏳ A partida #{ $game } aguarda análise…
review-progress = ⏳ Analisando a partida #{ $game }: jogada { $done } de { $total }…
queue-full = Você tem pedidos demais na fila. Peça de novo quando alguns terminarem.
review-unfinished = Uma partida só pode ser analisada depois de acabar.
review-no-moves = A partida #{ $game } não tem jogadas para analisar.
review-no-game = Você não tem partida terminada para analisar. Comece uma com `/morris play`.
coach-interrupted = A análise foi interrompida. Peça de novo daqui a pouco.
review-accuracy = precisão **{ $percent }%**
review-more = - …e mais { $count }
review-only-move = - ⭐ `{ $mv }` era a única jogada boa. Belo achado!
review-decided = **Isso decidiu a partida.**
review-too-deep = Profundas demais para explicar: { $moves }. Para o motor também são erros, mas o dano vem tarde demais para mostrar.
