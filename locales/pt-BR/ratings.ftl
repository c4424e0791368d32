### Model-written.

command-morris-leaderboard = Os ratings deste servidor, do maior para o menor
command-morris-stats = O rating e os resultados de um jogador

rating-provisional = { $rating }?
rating-provisional-note = -# Um rating com ? é provisório: ele se baseia em poucas partidas ou em partidas antigas.
rating-challenge = Esta partida é **ranqueada**.
rating-change = { $player } { $before } → **{ $after }** ({ $difference })
rating-changes = Ratings: { $changes }
rating-waived = As pontuações não mudam. Uma partida tão curta conta três vezes por dia para os mesmos dois jogadores, e nunca se um deles apaga seus dados.
rating-games = { $games ->
        [one] { $games } partida ranqueada
       *[other] { $games } partidas ranqueadas
    }

leaderboard-title = ## Classificação
leaderboard-row = `{ $rank }.` **{ $rating }** { $player } · { rating-games }
leaderboard-page = Página { $page } de { $pages }.
leaderboard-own = Você está na posição { $rank } de { $players }, com { $rating }.
leaderboard-provisional = -# Um rating com ? é provisório e aparece depois dos consolidados.
leaderboard-empty = Ninguém aqui terminou uma partida ranqueada ainda. Comece uma com `/morris challenge rated:True`.
leaderboard-no-server = Cada servidor tem seus próprios ratings, então peça a classificação em um servidor.
button-previous = Anterior
button-next = Próxima

stats-title = ## Estatísticas de { $player }
stats-rating = Rating aqui: **{ $rating }** após { rating-games }, posição { $rank } de { $players }.
stats-unrated = Nenhuma partida ranqueada neste servidor ainda.
stats-tally = vitórias: { $won }, empates: { $drawn }, derrotas: { $lost }
stats-tally-assisted = { $tally }, vitórias com dicas ou jogadas desfeitas: { $games }
stats-all = **Todas as partidas** · { $tally }
stats-side = Com as { $side } · { $tally }
stats-people = Contra pessoas · { $tally }
stats-level = Contra { $computer } · { $tally }
stats-head-to-head = **Você contra { $player }** · { $tally }
stats-never-met = Você não tem partida terminada contra { $player } aqui.
stats-none = Ainda não há partidas terminadas para contar.
stats-scope-own = -# Conta suas partidas em todos os lugares.
stats-scope-server = -# Conta só as partidas deste servidor.
stats-scope-shared = -# Fora de um servidor, só contam as partidas entre vocês.
stats-chart-alt = { $name }, em gráfico de linha: de { $first } a { $last }. Mínimo: { $lowest }; máximo: { $highest }.
button-share = Compartilhar no canal
stats-shared = **{ $player }** na Trilha. `/morris stats` mostra o seu próprio cartão.
stats-puzzles = Rating de problemas: **{ $rating }** · Resolvidos de primeira: { $solved } · Melhor sequência: { $best }
stats-accuracy = Precisão: **{ $percent }%** { $games ->
    [one] na sua última partida analisada
   *[other] nas suas últimas { $games } partidas analisadas
}.
button-chart = { $name ->
    [rating] Ver o rating
    [steps] Ver os degraus do Adaptativo
    [puzzles] Ver o rating de problemas
   *[accuracy] Ver a precisão
}
