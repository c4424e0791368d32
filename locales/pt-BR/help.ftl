### Model-written.

help-welcome =
    ## Trilha
    Alinhe três peças para capturar uma do oponente. Deixe-o com duas peças, ou sem jogada, e você vence.

    Aprenda no tabuleiro, jogue contra o computador ou desafie este canal. Para um amigo, use `/morris challenge`. Você joga tocando nos botões abaixo do tabuleiro, e toda partida fica salva.

    Os botões cinza explicam o resto.
button-challenge-anyone = Desafiar qualquer um aqui
button-help-topic = { $name ->
    [moving] Mover
    [games] Partidas
    [improving] Melhorar
    [clubs] Clubes
   *[data] Seus dados
}
help-moving =
    ## Mover
    Cada botão tem o nome de um ponto da imagem. Toque no ponto para onde quer mover. Se várias peças puderem chegar lá, eu pergunto qual. Você também pode tocar primeiro na peça.
    - Os botões **verdes** jogam na hora, os **azuis** só escolhem e os **vermelhos** capturam uma peça.
    - Os botões que você não pode usar mostram a peça que está ali.
    - ↩ cancela uma jogada pela metade, e ⋯ abre seu menu.

    Os oito em volta de ⋯ são o quadrado interno, os dos cantos são os cantos do tabuleiro, e os demais ficam entre eles, no mesmo lado. Se as linhas quebrarem, escolha **Botões compactos** em ⋯.
    Você também pode digitar: `/morris move d6-d5xb4`. `/morris rules` explica o jogo em um minuto.
help-games =
    ## Partidas
    - `/morris play` começa uma partida contra o computador, aqui ou por DM.
    - `/morris challenge` convida um amigo, com relógio ou valendo rating, se quiser. **Apps › Challenge at morris**, no menu de um membro, faz o mesmo.
    - `/morris board` traz seu tabuleiro para o fim do chat, ou mostra o de outra pessoa. `/morris games` lista as partidas.
    - `/morris draw`, `/morris resign` e `/morris undo` encerram uma partida mais cedo ou desfazem uma jogada.
    - `/morris replay` mostra uma partida jogada a jogada, ou a publica como GIF.
    - `/morris preferences` tem temas, botões compactos e lembretes.
help-improving =
    ## Melhorar
    - `/morris learn` ensina as regras no tabuleiro, e depois estratégia.
    - `/morris puzzle` tem um problema para cada dia, muitos outros por tema, e os seus próprios erros.
    - `/morris hint` sugere uma jogada contra o computador.
    - `/morris review` mostra os erros de uma partida terminada.
    - `/morris analyse` deixa testar jogadas.
    - `/morris import` traz uma partida jogada em outro lugar.
help-clubs =
    ## Clubes
    - `/morris leaderboard` mostra os ratings deste servidor, e `/morris stats`, o cartão de um jogador.
    - `/morris-tournament list` mostra os torneios. Os organizadores abrem um com `/morris-tournament create`.
    - Os admins configuram o bot com `/morris-admin settings`.
help-data =
    ## Seus dados
    Eu não leio o chat. Guardo seu id, nome, partidas, ratings, resultados de problemas, lições e preferências.
    - `/morris export` entrega o registro de uma partida.
    - `/morris forget` apaga seus dados.
