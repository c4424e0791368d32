### Model-written.

command-morris-forget = Apague o que eu guardei sobre você
player-former = um ex-jogador
forget-question =
    Apagar seu id, nome, ratings e preferências em todos os servidores? Não dá para desfazer.
    { $open ->
        [0] Você não tem partida em andamento.
        [one] Sua partida ou desafio em aberto termina: se for uma partida, conta como desistência.
       *[other] Suas { $open } partidas e desafios em aberto terminam: as partidas contam como desistência.
    } Seus oponentes ficam com as partidas deles, contra "um ex-jogador". O banimento em um servidor continua valendo.
forget-cancelled = Nada foi apagado.
forget-done = Seu id, nome, ratings e preferências foram apagados. As mensagens antigas no chat e os backups de quem me hospeda ficam como estão.
forget-nearly-done = Estou apagando seu id, nome, ratings e preferências. Isso leva um tempo, e vou continuar por conta própria até sumirem os últimos vestígios. As mensagens antigas no chat e os backups de quem me hospeda ficam como estão.

note-no-reminders = -# Não sou membro aqui, então não posso mandar lembretes neste canal. `/morris games` mostra de quem é a vez.
refused-unseen-challenge = Aqui o Discord mostra minhas respostas só para você, então a outra pessoa não vê o desafio. Faça o desafio na sua DM com ela ou em um servidor que tenha me adicionado. `/morris play` funciona aqui.
refused-rated-without-bot = Os ratings pertencem a um servidor que tenha me adicionado, então uma partida aqui não pode ser ranqueada. Omita `rated` para jogar uma casual.
refused-unsolved = O Perfeito nunca perde, porque consulta seus lances na solução do jogo inteiro. Quem me hospeda não a calculou, ou ela não está pronta, então não posso jogar no Perfeito aqui. Sem ela, Especialista é meu nível mais forte.
button-play-expert = Jogar contra Especialista
