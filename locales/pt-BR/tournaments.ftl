### Tournaments.

command-morris-tournament = Organizar e acompanhar torneios
command-morris-tournament-create = Abrir as inscrições de um torneio neste canal (organizadores)
command-morris-tournament-standings = Ver os jogadores e a classificação de um torneio
command-morris-tournament-list = Listar os torneios deste servidor
command-morris-tournament-cancel = Cancelar um torneio (organizadores)
command-morris-tournament-remove = Tirar alguém de um torneio de vez (organizadores)
command-morris-tournament-export = Obter as partidas e a tabela de um torneio em arquivos (organizadores)
option-tournament-name = O nome do torneio
option-tournament-format = Swiss: algumas rodadas (padrão). Round robin: todos contra todos. Arena: por tempo
option-tournament-clock = Minutos+acréscimo, ou dias por jogada como 3d para uma liga (padrão: 5+3)
option-tournament-rounds = Só Swiss: quantas rodadas (padrão: conforme o número de jogadores)
option-tournament-minutes = Só Arena: quanto dura (padrão: 30)
option-tournament-starts = Como 20m, 19:30 UTC-3 ou 2027-01-08 19:30 (padrão: quando você tocar em Começar)
option-tournament-rated = Se as partidas são ranqueadas neste servidor (padrão: não)
option-tournament-tournament = O nome ou o número do torneio (em branco: o atual)
option-tournament-player = O jogador, que também perde a partida que estiver jogando

## The card. $when is a time that Discord writes, such as "in 4 minutes".

button-join = Entrar
button-leave = Sair
button-start = Começar
button-standings = Classificação
tournament-number = Torneio { $number }
tournament-format = { $format ->
    [round-robin] Todos contra todos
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
    [arena] Entre e saia quando quiser: você joga de novo assim que alguém estiver livre.
   *[swiss] A cada rodada você enfrenta alguém com pontuação parecida. Ninguém é eliminado.
} Eu aviso você a cada partida.
tournament-round = **Rodada { $round } de { $total }** · Partidas em andamento: { $games }
tournament-next-round = A **rodada { $round } de { $total }** começa { $when }.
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
tournament-scoring = -# Vitória vale 1 e empate ½. Desempate: BH (Buchholz: os pontos dos seus adversários), depois SB (Sonneborn-Berger: o mesmo, conforme seus resultados).
tournament-own = Você está na posição { $rank } de { $players }. Seus pontos: { $points }.

## Remarks after a name in the standings

tournament-playing = jogando
tournament-late = entrou depois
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
clock-first-move-or-forfeit = As { $side } têm { $left } para a primeira jogada, senão perdem por W.O. { $when }.
end-no-show = 🏆 **Vitória das { $side }** por W.O.: { $winner }. As { $loser } não apareceram. A partida não é ranqueada.
end-forfeit = 🏆 **Vitória das { $side }:** { $winner }. As { $loser } perdem por W.O. A partida não é ranqueada.

## The end

tournament-podium = 🏆 **{ $name }** terminou. O pódio:
tournament-podium-note = -# `/morris-tournament standings tournament:{ $number }` mostra todos, com os desempates.
stats-tournaments = **Torneios:** jogados { $total }, vencidos { $won }, no pódio { $count }

## Private answers

tournament-joined = Você entrou em **{ $name }**. Eu aviso quando uma partida sua começar.
tournament-joined-late = Você entrou em **{ $name }** e joga a partir da próxima rodada. Eu aviso na hora.
tournament-left = Você saiu de **{ $name }**.
tournament-left-late = Você saiu de **{ $name }** e não terá novas partidas. Uma já começada ainda conta. Com **Entrar** você volta com seus pontos.
tournament-started = **{ $name }** começou. Daqui em diante eu faço os pares e publico os tabuleiros.
tournament-removed = { $player } está fora de **{ $name }** e não pode voltar. As partidas encerradas continuam valendo.
tournament-not-entered = { $player } não está em **{ $name }**.
tournament-cancel-question = Cancelar **{ $name }**? Não haverá pódio. As partidas em que os dois já jogaram continuam, e as outras são canceladas.
tournament-cancelled = **{ $name }** foi cancelado.
tournament-goes-on = **{ $name }** continua.
tournament-list = **Torneios neste servidor:** { $count }
tournament-stage = { $stage ->
    [sign-up] inscrições abertas
    [running] em andamento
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
refused-rounds = `rounds` é só para Swiss, de 1 a { $most }. Um Round robin tem quantas precisar, e uma arena usa `minutes`.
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
refused-schedule-fixed = É tarde para entrar: a tabela de um todos contra todos é fixada no início.
refused-undo-in-tournament = Não dá para desfazer jogadas em um torneio.
refused-early-draw = Em um torneio, o empate só pode ser proposto depois que os dois jogarem.

## Standings and results

tournament-row = `{ $rank }.` { $player } · **{ $points }** pts
tournament-sits-out = { $player } folga: não tem adversário nesta rodada.
tournament-after-game = -# Se você tiver outra partida neste torneio, eu aviso. `/morris-tournament standings tournament:{ $number }` mostra a tabela.
tournament-no-podium = **{ $name }** não tem mais pódio, pois nenhuma partida tem resultado.
