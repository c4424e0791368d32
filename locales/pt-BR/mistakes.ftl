review-you = { $side } (você)
review-button-own-mistakes = Rever os seus erros
review-button-mistakes = Rever os erros
review-own-mistake = **O seu erro { $number } de { $count }**
review-mistake = **Erro { $number } de { $count } das { $side }**
review-left = Perspectiva das { $side } depois dela: { $outlook }.
review-step = ▶ **No tabuleiro, { $number } de { $total }:** { $played }
review-played-alt = A jogada { $mv } está marcada como erro.
review-find = Encontre uma jogada melhor que { $mv }.
review-found = ✅ **{ $mv }** é melhor! Perspectiva: { $outlook }.
button-try-again = Tentar de novo
review-button-better = Ver a jogada melhor
review-button-why = Ver a sequência ▶
review-button-next = Próximo erro
fault-leaves-open = deixa { $point } livre, e as { $side } fecham um moinho ali.
fault-misses-mill = deixa passar o moinho que podia ser fechado em { $point }.
fault-wrong-piece = captura { $point }, mas capturar { $better } é mais forte.
fault-loses = deixa as { $side } vencerem { $moves ->
    [one] na próxima jogada
   *[other] em no máximo { $moves } jogadas, contra qualquer defesa
    }.
fault-misses-win = deixa passar uma vitória { $moves ->
    [one] imediata
   *[other] em no máximo { $moves } jogadas
    }.
fault-double-threat = permite { $mv }, que ameaça moinhos em { $first } e em { $second }.
fault-loses-piece = custa uma peça: no melhor jogo que encontro, as { $side } capturam uma { $moves ->
    [one] em seguida
   *[other] em { $moves } jogadas
    }.
fault-hemmed-in = deixa as { $side } cercadas: o melhor jogo que encontro deixa só { $moves ->
    [one] uma jogada possível
   *[other] { $moves } jogadas possíveis
    }.
fault-yields = cede às { $side } o ponto { $point }, que a jogada melhor ocupa.
fault-cramped = custa espaço: após o melhor jogo que encontro, os passos livres das { $side } são { $own } contra { $theirs }.
fault-ends-game = encerra a partida, quando outra jogada daria mais.
fault-deep = causa um dano que só aparece muitas jogadas depois. A melhor resposta que encontro é { $mv }.
