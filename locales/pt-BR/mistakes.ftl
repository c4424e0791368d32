review-you = { $side } (você)
review-button-own-mistakes = Rever os seus erros
review-button-mistakes = Rever os erros
review-own-mistake = **O seu erro { $number } de { $count }**
review-mistake = **Erro { $number } de { $count } das { $side }**
review-left = Perspectiva das { $side }: antes, { $kept }; depois, { $outlook }.
review-step = ▶ **No tabuleiro, { $number } de { $total }:** { $played }
review-played-alt = A jogada { $mv } está marcada como erro.
review-find = Encontre uma jogada melhor que { $mv }.
review-found = ✅ **{ $mv }** é melhor! Perspectiva: { $outlook }.
button-try-again = Tentar de novo
review-button-better = Ver a jogada melhor
review-button-why = Ver a sequência ▶
review-button-next = Próximo erro
review-could-gain = As { $side } podiam forçar o ganho de uma peça { $moves ->
    [one] na hora
   *[other] em { $moves } jogadas
}. Consegue ver como?
review-could-win = As { $side } podiam forçar a vitória { $moves ->
    [one] na hora
   *[other] em { $moves } jogadas
}. Consegue ver como?
review-no-better = ❌ **{ $mv }** não basta. Perspectiva das { $side } depois dela: { $outlook }.
review-marks = -# Os losangos marcam os pontos-chave da ideia.
review-button-lesson = Lição: { $name }
review-button-practise = Treinar outro
review-nothing-to-practise = Suas últimas cinco partidas não têm mais erros para treinar. `/morris play` começa uma nova, e `/morris puzzle` tem outros problemas.
