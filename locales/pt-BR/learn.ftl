command-morris-learn = Aprenda as regras em cinco minutos, e depois estratégia, uma posição por vez
learn-offer = É a sua primeira vez na trilha? Algumas posições ensinam tudo. A sua partida espera.
button-learn = Aprender em 5 minutos
button-next-lesson = Próxima lição
button-skip-lesson = Pular esta lição
button-play-beginner = Jogar contra o Iniciante
learn-title = **Lição { $number } de { $total }: { $name }**
learn-turn = -# Você joga com as Brancas: { $task }
learn-again = ✅ { $played }
    { "" }**Agora feche um moinho de novo.**

learn-name = { $lesson ->
    [place] Colocar
    [mill] Um moinho
    [protected] Peças protegidas
    [slide] Deslizar
    [block] Bloquear
    [double-mill] O moinho duplo
    [fly] Voar
    [win-by-taking] Vencer capturando
   *[win-by-blocking] Vencer bloqueando
    }

learn-task = { $lesson ->
    [place] Cada lado tem nove peças e as coloca em turnos. Cada botão abaixo é um ponto do tabuleiro. **Coloque uma peça em um ponto com quatro vizinhos.**
    [mill] Três peças suas em uma linha são um moinho, e fechá-lo captura uma peça adversária. **Feche um moinho e depois capture uma peça.**
    [protected] Peças em moinho não são capturadas enquanto houver outras fora. As Pretas vão fechar um segundo moinho. **Feche o seu e capture uma peça para impedir isso.**
    [slide] Com todas colocadas, uma peça desliza por uma linha até o próximo ponto vazio. **Deslize para um moinho.**
    [block] Antes de cada jogada, veja o que o adversário ameaça. **Impeça as Pretas de fechar um moinho.**
    [double-mill] Aqui uma peça pode sair de um moinho e fechar outro na mesma jogada. **Encontre essa jogada.**
    [fly] Quem fica com três peças voa: move para qualquer ponto vazio. **Voe para um moinho.**
    [win-by-taking] Quem fica com duas peças perde. As Pretas têm três. **Vença agora.**
   *[win-by-blocking] Quem não pode se mover também perde. **Deixe as Pretas sem jogada.**
    }

learn-wrong = { $lesson ->
    [place] Esse ponto tem menos de quatro vizinhos. Veja o meio de cada lado do quadrado do meio.
    [mill] Isso não é um moinho: as três precisam estar em uma linha desenhada, e os cantos não são ligados. Veja d7 e d6.
    [protected] Feche o seu moinho em f2 e capture uma das duas peças que miram b2.
    [slide] Isso não fecha um moinho. Qual peça alcança g7?
    [block] As Pretas tinham duas em linha e uma terceira peça ao lado da brecha em d6.
    [double-mill] Isso não fecha um moinho. Tente a peça que pode ir entre d7 e d6.
    [fly] Isso não fecha um moinho. Mantenha as duas peças da mesma linha e traga a terceira.
    [win-by-taking] As Pretas ainda têm três peças. Feche o moinho em f2.
   *[win-by-blocking] As Pretas ainda podem se mover. Só d1 está livre para as peças delas.
    }

learn-solved = { $lesson ->
    [place] Esses quatro pontos dão mais espaço para uma peça se mover, por isso são um bom começo.
    [mill] As linhas que cruzam os quadrados também valem. Uma peça capturada nunca volta.
    [protected] a1, d1 e g1 estavam seguras no moinho. Das outras, capture a que mais ameaça.
    [slide] Você também pode sair de um moinho e fechá-lo de novo na jogada seguinte.
    [block] Uma peça na brecha impede o moinho enquanto ficar ali.
    [double-mill] Isso é um moinho duplo: captura uma peça a cada jogada e costuma vencer.
    [fly] Até três peças são perigosas, então cuidado quando o adversário voar.
    [win-by-taking] Duas peças não formam moinho, então a partida acabou.
   *[win-by-blocking] As Pretas estão presas, e você já conhece o jogo todo! Mais uma regra: 50 jogadas sem captura são empate.
    }
