### Tournaments.

command-morris-tournament = Organizar e acompanhar torneios
command-morris-tournament-create = Abrir as inscrições de um torneio neste canal (organizadores)
command-morris-tournament-standings = Ver os jogadores e a classificação de um torneio
command-morris-tournament-list = Listar os torneios deste servidor
command-morris-tournament-edit = Mudar o nome, o início, o relógio ou a duração de um torneio (organizadores)
command-morris-tournament-pause = Não começar novas partidas até você retomar (organizadores)
command-morris-tournament-resume = Retomar após uma pausa, ou trazer para cá se o canal dele sumiu (organizadores)
command-morris-tournament-end = Dar um resultado a uma partida de torneio, ou corrigi-lo (organizadores)
command-morris-tournament-cancel = Cancelar um torneio (organizadores)
command-morris-tournament-remove = Tirar alguém de vez, ou desclassificar após o fim (organizadores)
command-morris-tournament-export = Obter as partidas de um torneio e a tabela dele para uma planilha
option-tournament-name = O nome do torneio
option-tournament-format = Swiss: algumas rodadas (padrão). Round robin: todos contra todos. Arena: por tempo. Ou mata-mata
option-tournament-clock = Minutos+acréscimo, ou dias por jogada como 3d para uma liga (padrão: 5+3)
option-tournament-rounds = Só Swiss: quantas rodadas (padrão: conforme o número de jogadores)
option-tournament-minutes = Só Arena: quanto dura (padrão: 30)
option-tournament-starts = Como 20 min, 19h30 BRT ou amanhã às 20h (padrão: quando você tocar em Começar)
option-tournament-rated = Se as partidas são ranqueadas neste servidor (padrão: não)
option-tournament-tournament = O nome ou o número do torneio (em branco: o atual)
option-tournament-player = O jogador, que também perde a partida que estiver jogando
option-tournament-game = O número da partida
option-tournament-result = Como ela termina (padrão: Void, e não conta para ninguém)

## The card. $when is a time that Discord writes, such as "in 4 minutes".

button-join = Entrar
button-leave = Sair
button-start = Começar
button-standings = Classificação
button-check-in = Estou aqui
tournament-number = Torneio { $number }
tournament-format = { $format ->
    [round-robin] Todos contra todos
    [double-round-robin] Todos contra todos em dois turnos
    [knockout] Mata-mata
    [arena] Arena
   *[swiss] Sistema suíço
}
tournament-rounds = { $count ->
    [one] 1 rodada
   *[other] { $count } rodadas
}
tournament-minutes = dura { $minutes } min
tournament-sign-up = Toque em **Entrar** para jogar. Começa quando um organizador tocar em **Começar**.
tournament-sign-up-until = Toque em **Entrar** para jogar. Início: { $when }.
tournament-players = { $count ->
    [0] Ninguém se inscreveu.
   *[other] **Jogadores ({ $count }):** { $players }
}
tournament-more = …e mais { $count }.
tournament-explained = -# { $format ->
    [round-robin] Todos jogam uma vez contra todos.
    [double-round-robin] Todos jogam duas vezes contra todos, uma com cada cor.
    [knockout] Você joga duas partidas com cada adversário, e só quem vence avança.
    [arena] Entre e saia quando quiser: você joga de novo assim que alguém estiver livre.
   *[swiss] A cada rodada você enfrenta alguém com pontuação parecida. Ninguém é eliminado.
} Eu aviso você a cada partida.
tournament-round = **Rodada { $round } de { $total }** · Partidas em andamento: { $games }
tournament-next-round = A **rodada { $round } de { $total }** começa { $when }.
tournament-next-games = As próximas partidas começam { $when }.
tournament-games = Partidas em andamento: { $games }
tournament-paused = ⏸️ **Pausado:** nada novo começa até um organizador usar `/morris-tournament resume`.
tournament-needs = ⚠️ { $reason ->
    [channel-gone] **Em espera:** o canal dele não existe mais. Um organizador pode movê-lo usando `/morris-tournament resume` em outro.
    [refused] **A partida #{ $game } está em espera:** o Discord recusa as mensagens dela, e eu sigo tentando. Se o AutoMod bloqueia um nome, mude isso. Um organizador também pode decidir a partida com `/morris-tournament end`.
   *[no-access] **Em espera:** preciso de Ver canal e Enviar mensagens (em um tópico, Enviar mensagens em tópicos) em { $channel }. Nenhum relógio corre sem tabuleiro. Tento de novo por conta própria, ou na hora com `/morris-tournament resume`.
}
tournament-arena = **A arena está aberta** e fecha { $when }. Partidas em andamento: { $games }
tournament-closing = **O tempo acabou.** Últimas partidas em andamento: { $games }
tournament-over = { $ending ->
    [no-pairing] **Terminou mais cedo:** outra rodada repetiria um confronto ou uma folga.
    [deserted] **Terminou mais cedo:** restaram menos de dois jogadores.
    [too-few] **Suspenso:** havia menos de dois inscritos.
    [cancelled] **Cancelado** por um organizador.
    [no-channel] **Suspenso:** eu não podia mais publicar no canal dele.
   *[completed] **Encerrado.** Esta é a classificação final.
}
tournament-scoring = -# { $format ->
    [round-robin] Vitória vale 1 e empate ½. Desempate: DE (confronto direto: quantos dos empatados com você ficam atrás nas partidas entre vocês), depois SB (Sonneborn-Berger: os pontos de quem você venceu, e metade por empate).
    [arena] Vitória vale 1 e empate ½, mas empate em até 10 jogadas vale 0. Desempate: menos partidas (G).
    [knockout] Você joga duas partidas com cada adversário. Se ficar igual, a próxima vitória decide, com metade do tempo. Após mais dois empates, avança o melhor cabeça de chave.
   *[swiss] Vitória ou folga vale 1 e empate ½. Desempate: BH (Buchholz: os pontos dos seus adversários), depois SB (Sonneborn-Berger: o mesmo, conforme seus resultados).
}
tournament-own = Você está na posição { $rank } de { $players }. Seus pontos: { $points }.

## Remarks after a name in the standings

tournament-playing = jogando
tournament-late = entrou depois
tournament-knocked-out = caiu na rodada { $round }
tournament-annulled = jogou menos da metade das partidas, que não contam para ninguém
tournament-bye = folga na rodada { $round }
tournament-forfeits = { $count } W.O.
tournament-void = { $count ->
    [one] 1 partida anulada
   *[other] { $count } partidas anuladas
}
tournament-withdrawn = { $reason ->
    [absent] fora por faltar a duas partidas
    [removed] fora por decisão de um organizador
    [banned] fora por decisão de um admin
   *[left] saiu
}

## Games

tournament-game = { $name }, rodada { $round }
alert-paired = Partida #{ $game } ({ $round }): { $player }, você joga de { $side } contra { $opponent }. Faça a primeira jogada a tempo ou perde por W.O.
alert-paired-check-in = Partida #{ $game } ({ $round }): { $player }, você joga de { $side } contra { $opponent }, que começa. Toque em **Estou aqui** agora, para vencer se o adversário faltar.
note-check-in = -# { $side }: toque em qualquer botão para mostrar que você veio. Se os dois faltarem, ninguém pontua.
checked-in = Anotei que você veio para a partida #{ $game }. Seu adversário começa e, se não jogar, você vence por W.O.
check-in-by-moving = É a sua vez na partida #{ $game }. Jogue no tabuleiro para mostrar que você veio.
tournament-begins-soon = **{ $name }** começa { $when }. Eu aviso você para a sua primeira partida. { $players }
tournament-bye-ping = { $players }: você não tem adversário na rodada { $round } de **{ $name }**. { $format ->
    [round-robin] Todos folgam, um de cada vez.
    [knockout] Você passa direto para a próxima rodada.
   *[swiss] Esta folga vale 1 ponto.
} Se você tiver outra partida, eu aviso.
clock-first-move-or-forfeit = As { $side } perdem por W.O. { $when } se não fizerem a primeira jogada.
end-no-show = 🏆 **Vitória das { $side }** por W.O.: { $winner }. As { $loser } não apareceram. A partida não é ranqueada.
end-both-absent = **Nenhum dos dois apareceu,** então ninguém pontua. A partida não é ranqueada.
end-awarded-by-organiser = 🏆 **Vitória das { $side }:** { $winner }, por decisão de um organizador.
end-drawn-by-organiser = 🤝 **Empate** por decisão de um organizador.
end-voided-by-organiser = **Anulada** por um organizador: esta partida não tem resultado e não conta.
end-forfeit = 🏆 **Vitória das { $side }:** { $winner }. As { $loser } perdem por W.O. A partida não é ranqueada.

## The end

tournament-podium = 🏆 **{ $name }** terminou. O pódio:
tournament-won-by-seed = -# A final seguia empatada, então vence o melhor cabeça de chave.
tournament-medals-need-a-game = -# Só ganha medalha quem jogou uma partida.
tournament-podium-note = -# `/morris-tournament standings tournament:{ $number }` mostra todos.
stats-tournaments = **Torneios:** jogados { $total }, vencidos { $won }, no pódio { $count }

## Private answers

tournament-joined = Você entrou em **{ $name }**. Eu aviso quando uma partida sua começar.
tournament-joined-late = Você entrou em **{ $name }** e joga a partir da próxima rodada. Eu aviso na hora.
tournament-left = Você saiu de **{ $name }**.
tournament-left-late = Você saiu de **{ $name }** e não terá novas partidas. Uma já começada ainda conta. Com **Entrar** você volta com seus pontos.
tournament-left-knockout = Você saiu de **{ $name }** e não terá novas partidas. Uma já começada ainda conta.
tournament-started = **{ $name }** começou. Daqui em diante eu faço os pares e publico os tabuleiros.
tournament-removed = { $player } está fora de **{ $name }** e não pode voltar. As partidas encerradas continuam valendo.
tournament-disqualified = { $player } está fora de **{ $name }** por desclassificação e fica em último. Quem vinha atrás sobe.
tournament-edited = Alterado. As partidas já começadas mantêm o relógio.
tournament-now-paused = **{ $name }** está pausado. As partidas já começadas continuam, e nada novo começa até você usar `/morris-tournament resume`.
tournament-not-entered = { $player } não está em **{ $name }**.
tournament-cancel-question = Cancelar **{ $name }**? Não haverá pódio. As partidas em que os dois já jogaram continuam, e as outras são canceladas.
tournament-cancelled = **{ $name }** foi cancelado.
tournament-goes-on = **{ $name }** continua.
tournament-list = **Torneios neste servidor:** { $count }
tournament-stage = { $stage ->
    [sign-up] inscrições abertas
    [running] em andamento
    [paused] pausado
    [called-off] cancelado
   *[finished] encerrado
}

## Refusals

tournament-none = Este servidor não tem torneio em andamento. Um organizador abre um com `/morris-tournament create`.
tournament-which = Há vários torneios abertos. Indique um na opção `tournament`.
refused-no-such-tournament = Este servidor não tem esse torneio. `/morris-tournament list` mostra todos.
refused-not-in-a-server = Isso só funciona em um servidor.
refused-not-an-organiser = Só um organizador pode fazer isso: alguém com Gerenciar eventos ou Gerenciar servidor.
refused-too-many-tournaments = Um servidor pode ter { $most } torneios abertos. Termine ou cancele um antes.
refused-tournament-name = O nome de um torneio tem de 1 a { $most } caracteres.
refused-rounds = `rounds` é só para Swiss, de 1 a { $most }. Um Round robin ou um mata-mata tem quantas precisar, e uma arena usa `minutes`.
refused-minutes = `minutes` é a duração de uma arena, de 1 a { $most }. O tempo de cada partida vai em `clock`.
refused-slow-arena = Uma arena precisa de um relógio em minutos, como 5+3.
refused-cannot-post = Para isso preciso publicar aqui por conta própria: ser membro deste servidor, com Ver canal e Enviar mensagens neste canal.
refused-tournament-begun = Este torneio já começou.
refused-tournament-over = Este torneio já terminou.
refused-tournament-full = Este torneio está cheio: são { $most } vagas.
refused-too-few-players = Um torneio precisa de pelo menos dois jogadores, então as inscrições continuam abertas.
refused-already-joined = Você já está neste torneio.
refused-not-joined = Você não está neste torneio.
refused-removed-by-organiser = Um organizador tirou você deste torneio, então não dá para voltar.
refused-no-more-pairings = É tarde para entrar: as últimas partidas deste torneio já começaram.
refused-schedule-fixed = É tarde para entrar: os confrontos foram fixados no início deste torneio.
refused-entries-closed = É tarde para entrar: as inscrições fecham na metade das rodadas.
refused-rounds-paired = Os pares da rodada { $count } já foram feitos, então não pode haver menos rodadas.
refused-nothing-to-edit = Diga o que mudar: `name`, `starts`, `clock`, `rounds` ou `minutes`.
refused-already-paused = Este torneio já está pausado. `/morris-tournament resume` o retoma.
refused-not-paused = Este torneio não está pausado, e nada o impede de seguir.
refused-undo-in-tournament = Não dá para desfazer jogadas em um torneio.
refused-early-draw = Em um torneio, o empate só pode ser proposto depois que os dois jogarem.

## Standings and results

tournament-row = `{ $rank }.` { $player } · **{ $points }** pts
tournament-sits-out = { $player } folga: não tem adversário nesta rodada.
tournament-after-game = -# Se você tiver outra partida neste torneio, eu aviso. `/morris-tournament standings tournament:{ $number }` mostra a tabela.
tournament-no-podium = **{ $name }** não tem pódio, pois ninguém que poderia ganhar medalha jogou uma partida que conte.
