### Model-written.

button-accept = Aceitar
button-decline = Recusar
button-withdraw = Retirar
button-confirm = Confirmar
button-cancel = Cancelar
button-resign = Desistir
button-offer-draw = Propor empate
button-accept-draw = Aceitar empate

challenge = **Desafio #{ $game }** · { $guest }, { $host } desafia você para uma partida de Trilha.
challenge-open = **Desafio #{ $game }** · { $host } procura alguém para jogar Trilha. Joga quem aceitar primeiro.
challenge-by-lot = As cores são sorteadas. As Brancas começam.
challenge-color = Quem desafia joga com as { $side }. As Brancas começam.
challenge-quiet = -# Ninguém foi notificado, pois um desafio entre os dois acabou de ser recusado ou retirado.
challenge-declined = Desafio #{ $game }: { $guest } recusou o desafio de { $host }.
challenge-expired = O desafio #{ $game } de { $host } expirou.
challenge-withdrawn = Desafio #{ $game }: { $host } retirou o desafio.

menu = **Partida #{ $game }** · Você joga com as { $side }.
resign-question = Desistir da partida #{ $game }? { $opponent } vai vencer.
abort-question = Cancelar a partida #{ $game }? Um dos lados ainda não jogou, então ela termina sem resultado.
resigned = Você desistiu da partida #{ $game }.
aborted = A partida #{ $game } foi cancelada, sem resultado.
resign-cancelled = Você não desistiu.
offer-draw = Partida #{ $game }: { $receiver }, { $giver } propõe empate. A proposta expira quando você jogar.
offer-draw-accepted = Partida #{ $game }: { $receiver } aceitou o empate.
offer-draw-aborted = Partida #{ $game }: { $receiver } aceitou antes de os dois lados jogarem, então ela foi cancelada.
offer-draw-declined = Partida #{ $game }: { $receiver } recusou o empate.
offer-lapsed = Partida #{ $game }: esta proposta expirou.
offer-sent = Você propôs empate na partida #{ $game }. A proposta vale até seu oponente jogar.
offer-unseen = Sua proposta na partida #{ $game } está valendo, mas não consigo publicá-la no canal da partida. Seu oponente a encontra em ⋯.
draw-agreed = A partida #{ $game } terminou em empate por acordo.
computer-accepts-draw = O computador aceita: a partida #{ $game } termina em empate.
computer-declines-placing = O computador recusa o empate na partida #{ $game }: é cedo demais, ainda há peças para colocar.
computer-declines-better = O computador recusa o empate na partida #{ $game }: ele acha que está em vantagem.

which-game = Qual partida: { $games }? Toque em uma ou use a opção `game`.
game-chosen = Você escolheu a partida #{ $game }.
no-game-of-yours = Você não tem partida em andamento. Comece uma com `/morris play` ou `/morris challenge`.
no-game-to-show = Não há uma partida assim para mostrar aqui. `/morris games` lista as que você pode ver.
games-yours = Suas partidas
games-of = Partidas de { $player }
games-here = Neste canal
games-none = Você não tem partida em andamento, e não há nenhuma neste canal. Comece uma com `/morris play` ou `/morris challenge`.
games-none-of = { $player } não tem partida em andamento aqui.
games-your-turn = jogada { $number }, **sua vez**
games-turn = jogada { $number }, vez das { $side }
games-challenge = desafio, ainda não aceito
games-challenge-to-you = **desafia você**
games-more = …e mais { $count }. Digite um número ou um nome na opção `game` de `/morris board`.
posted-below = Pronto: veja o canal.
note-kept-private = -# Só você vê isto: você atingiu o limite de publicações por minuto aqui, que é { $most }.
