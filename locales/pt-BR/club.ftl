### Club life: seasons, the bot's one channel, the daily puzzle, the list of bans, and exports.

command-morris-admin-end-all = Encerrar todas as partidas e desafios de um membro neste servidor
command-morris-admin-bans = Listar quem está proibido de jogar
command-morris-admin-season = Começar uma nova temporada e guardar a tabela antiga
command-morris-admin-export = Obter as partidas públicas deste servidor em um arquivo
option-admin-channel = Limitar minhas publicações a este canal e seus tópicos
option-admin-any-channel = Deixar que eu publique de novo em qualquer canal
option-admin-daily-puzzle = Publicar o problema do dia aqui, ou no meu canal fixo, se houver
option-admin-loses = O membro perde cada partida (padrão: elas são anuladas)
option-admin-after = Só as partidas com número maior que este
option-season = O número de uma temporada anterior (padrão: a atual)

## One channel

settings-channel = Publicações: **só em** { $channel }
settings-channel-needs = -# Daqui não consigo verificar esse canal: lá preciso de Ver canal, Enviar mensagens e Anexar arquivos.
settings-any-channel = Publicações: **em qualquer canal**
note-elsewhere = -# Só você vê isto: neste servidor eu só publico em { $channel }.
refused-elsewhere = Neste servidor eu só publico em { $channel }. Faça isso lá, por favor.

## The daily puzzle

settings-puzzle = Problema do dia: **publicado em** { $channel }, à meia-noite UTC
settings-no-puzzle = Problema do dia: **não publicado**
puzzle-title-daily = 🧩 **Problema do dia** (nº { $number }) · { $difficulty }
puzzle-button-solve = Resolver em particular

## Seasons

season-question = Encerrar a temporada { $number } e começar a próxima? Todos os ratings recomeçam, e as partidas em andamento contam para a nova. A tabela antiga fica guardada. Não dá para desfazer.
season-begun = A temporada { $number } começou. `/morris leaderboard season:{ $last }` mostra a tabela antiga.
season-kept = A temporada { $number } continua.
season-current = Temporada { $number }. A opção `season` mostra as anteriores.
season-past = Temporada { $number }, encerrada em { $when }.
season-empty = Ninguém terminou uma partida ranqueada nela.
season-unknown = Essa temporada não existe: este servidor está na { $number }.

## Bans, ending games and exports

bans-title = { $count ->
    [0] Ninguém está proibido de jogar aqui.
   *[other] **Proibidos de jogar aqui: { $count }**
}
bans-forgotten = Sem nome, porque pediram para ser esquecidos: { $count }. `unban` também funciona para eles.
ended-none = { $member } não tem partidas nem desafios em andamento neste servidor.
ended-as-void = As partidas de { $member } aqui foram anuladas, e os desafios cancelados: { $games }.
ended-as-losses = { $member } perde as partidas aqui, e os desafios foram cancelados: { $games }.
export-games = { $games ->
    [0] Não há partidas para exportar.
   *[other] Partidas neste arquivo: { $games }.
}
export-rest = Não cabem mais em um arquivo. `/morris-admin export after:{ $number }` dá as próximas.
file-not-sent = O Discord não aceitou o arquivo. Tente em um canal onde eu possa anexar arquivos.
