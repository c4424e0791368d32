### Model-written.

command-morris-undo = Desfaça sua última jogada, ou peça para desfazer
command-morris-preferences = Escolher tema, botões e lembretes, e se você recebe desafios e confirma jogadas

button-undo = Desfazer
button-accept-undo = Aceitar desfazer
button-decline-undo = Recusar desfazer
button-decline-draw = Recusar empate
undone = Partida #{ $game }: sua última jogada foi desfeita, e é a sua vez.
undo-sent = Você pediu para desfazer sua última jogada na partida #{ $game }. O pedido vale até a próxima jogada.
offer-undo = Partida #{ $game }: { $receiver }, { $giver } pede para desfazer **{ $moves }**. O pedido expira na próxima jogada.
offer-undo-accepted = Partida #{ $game }: { $receiver } aceitou, e a jogada foi desfeita.
offer-undo-declined = Partida #{ $game }: { $receiver } não aceitou desfazer a jogada.
refused-nothing-to-undo = Você ainda não tem jogada para desfazer.
refused-undo-in-rated-game = Não dá para desfazer jogadas em uma partida ranqueada.
refused-answer-first = Seu oponente tem uma proposta em aberto. Aceite ou recuse primeiro.
note-repetition = Esta posição já ocorreu três vezes. Isso não empata a partida por si só, mas `/morris draw` propõe o empate.
note-demoted = O Perfeito não consegue mais ler sua solução, então o Especialista joga o resto desta partida.

button-rematch = Revanche
challenge-rematch = **Revanche #{ $game }** · { $guest }, { $host } propõe uma revanche.
rematch-score = Placar: { $first } **{ $first_points } – { $second_points }** { $second }
rematch-accepted = Vocês dois pediram revanche, então a partida #{ $game } começou.
rematch-elsewhere = Proponha a revanche em { $channel }, onde seu oponente vai ver, ou use `/morris challenge` aqui.
refused-rematch-exists = Esta partida já tem revanche: #{ $game }. Veja com `/morris board game:{ $game }`.
refused-no-rematch = Esta partida não pode ter revanche. Comece outra com `/morris challenge`.

button-menu = Menu
button-back = Voltar
button-earlier-moves = Jogadas anteriores
button-later-moves = Jogadas seguintes
menu-moves = Jogadas: { $moves }
menu-no-moves = Nenhuma jogada ainda.
pick-move = Escolha uma jogada: de { $first } a { $last }
pick-closes-mill = Fecha um moinho
pick-mill = Partida #{ $game }: **{ $mv }** fecha um moinho. Qual peça você captura?
pick-capture = Escolha a peça a capturar
pick-takes = Captura { $point }

move-question = Partida #{ $game }: jogar **{ $mv }**?
move-played = Partida #{ $game }: { $played }
move-cancelled = Você não jogou { $mv }.

preferences = **Suas preferências,** em todos os servidores
button-remind-in-channel = Lembrar no canal
button-remind-by-dm = Lembrar por DM
button-remind-never = Sem lembretes
button-allow-challenges = Permitir desafios
button-refuse-challenges = Sem desafios
button-move-at-once = Jogar na hora
button-confirm-moves = Confirmar cada jogada
button-layout-keypad = Teclado completo
button-layout-compact = Botões compactos
preferred-remind-in-channel = Quando uma partida espera por você, o lembrete chega **no canal dela**.
preferred-remind-by-dm = Quando uma partida espera por você, o lembrete chega **por DM**.
preferred-remind-never = Os lembretes estão **desativados**.
preferred-allow-challenges = Qualquer pessoa **pode desafiar** você.
preferred-refuse-challenges = **Ninguém pode desafiar** você. Você ainda pode desafiar os outros e aceitar desafios abertos.
preferred-move-at-once = Suas jogadas são feitas **na hora**.
preferred-confirm-moves = Você **confirma cada jogada** antes de ela ser feita. Se houver relógio, ele continua correndo.
preferred-layout-keypad = Você joga no **teclado completo**, onde cada ponto mantém seu lugar.
preferred-layout-compact = Você joga com **botões compactos**: só o que pode jogar, e cada movimento com um toque.
refused-no-challenges = Essa pessoa pediu para não receber desafios, então nada foi enviado. Ela ainda pode aceitar um `/morris challenge` aberto.
button-theme-wood = Madeira
preferred-theme-wood = As partidas que você começa e os seus próprios tabuleiros usam o tema de **madeira**.
button-theme-dark = Escuro
preferred-theme-dark = As partidas que você começa e os seus próprios tabuleiros usam o tema **escuro**.
button-theme-contrast = Alto contraste
preferred-theme-contrast = As partidas que você começa e os seus próprios tabuleiros usam o tema de **alto contraste**.
