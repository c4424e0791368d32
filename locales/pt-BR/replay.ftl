### Model-written.

command-morris-replay = Reveja uma partida jogada a jogada, ou publique como GIF
no-game-to-look-back-on = Você ainda não jogou nenhuma partida, e não há nenhuma em andamento neste canal. Comece uma com `/morris play` ou `/morris challenge`.

replay-title = **Replay da partida #{ $game }** · ⚪ { $white } · ⚫ { $black }
replay-start = **O início.** Total de jogadas: { $total }.
replay-move = **Jogada { $number } de { $total }.** { $played }
replay-live = -# Esta partida ainda está em andamento. ⏭ mostra a jogada mais recente.
replay-past-draw = Pelas regras deste bot, a partida empatou na jogada { $number }, após 50 jogadas sem captura. O registro continua.
button-replay = Replay
button-replay-first = ⏮ Início
button-replay-back = ◀ Voltar
button-replay-forward = Avançar ▶
button-replay-last = Fim ⏭
button-replay-post = Publicar como GIF

replay-posted-by = -# Publicado por { $player }. `/morris replay` mostra uma partida jogada a jogada.
replay-alt = Uma animação da partida, jogada a jogada. Termina assim: { $position }
replay-already-posted = Você já publicou a partida #{ $game } a partir deste replay.
replay-not-over = A partida #{ $game } ainda está em andamento. Ela pode ser publicada quando acabar.
replay-no-moves = A partida #{ $game } não tem jogadas para animar.
replay-cannot-attach = Não posso publicar um GIF aqui sem a permissão **Anexar arquivos**. Peça a um admin que a conceda ou tente outro canal.
replay-only-private = Só você vê isto, porque aqui você não tem permissão para publicar por apps. Você pode salvar o GIF e compartilhar em outro lugar.
replay-not-posted = Não foi possível publicar o GIF da partida #{ $game }. Tente de novo daqui a pouco.
replay-queued = ⏳ A partida #{ $game } aguarda seu GIF…
replay-progress = ⏳ Desenhando o GIF da partida #{ $game }: jogada { $done } de { $total }…
replay-skips = Para manter o arquivo pequeno, este GIF pula da jogada { $number } de { $total } para a posição final.

option-at = O número da jogada a mostrar (padrão: a última)
replay-jump = Ir para uma jogada
option-finished = Listar as partidas passadas
history-title = **Partidas passadas de { $player }** · página { $page }
history-entry = - #{ $game } · { $when } · { $side } contra { $opponent } · **{ $result }**
history-none = Não há partidas passadas para mostrar aqui.
history-replay = Ver o replay de uma partida
button-newer = Mais recentes
button-older = Mais antigas
result-won = vitória
result-lost = derrota
result-drawn = empate
result-none = sem resultado
history-import = - #{ $game } · { $when } · importada: { $white } – { $black } · **{ $result }**
