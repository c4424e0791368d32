### Model-written.

command-morris-leaderboard = Las puntuaciones de este servidor, de mayor a menor
command-morris-stats = La puntuación y los resultados de un jugador

rating-provisional = { $rating }?
rating-provisional-note = -# Una puntuación con ? es provisional: se basa en pocas partidas o en partidas antiguas.
rating-challenge = Esta partida es **puntuada**.
rating-change = { $player } { $before } → **{ $after }** ({ $difference })
rating-changes = Puntuaciones: { $changes }
rating-waived = Las puntuaciones no cambian. Una partida tan corta cuenta tres veces al día para los mismos dos jugadores, y nunca si uno borra sus datos.
rating-games = { $games ->
        [one] 1 partida puntuada
       *[other] { $games } partidas puntuadas
    }

leaderboard-title = ## Clasificación
leaderboard-row = `{ $rank }.` **{ $rating }** { $player } · { rating-games }
leaderboard-page = Página { $page } de { $pages }.
leaderboard-own = Estás en el puesto { $rank } de { $players }, con { $rating }.
leaderboard-provisional = -# Una puntuación con ? es provisional y aparece después de las consolidadas.
leaderboard-empty = Aquí nadie ha terminado aún una partida puntuada. Empieza una con `/morris challenge rated:True`.
leaderboard-no-server = Cada servidor tiene sus propias puntuaciones, así que pide la clasificación en un servidor.
button-previous = Anterior
button-next = Siguiente

stats-title = ## Estadísticas de { $player }
stats-rating = Puntuación aquí: **{ $rating }** tras { rating-games }, puesto { $rank } de { $players }.
stats-unrated = Aún sin partidas puntuadas en este servidor.
stats-tally = victorias: { $won }, tablas: { $drawn }, derrotas: { $lost }
stats-tally-assisted = { $tally }, victorias con pistas o jugadas deshechas: { $games }
stats-all = **Todas las partidas** · { $tally }
stats-side = Con { $side } · { $tally }
stats-people = Contra personas · { $tally }
stats-level = Contra { $computer } · { $tally }
stats-head-to-head = **Tú contra { $player }** · { $tally }
stats-never-met = No tienes partidas terminadas contra { $player } aquí.
stats-none = Aún no hay partidas terminadas que contar.
stats-scope-own = -# Cuenta tus partidas de todas partes.
stats-scope-server = -# Solo cuenta las partidas de este servidor.
stats-scope-shared = -# Fuera de un servidor, solo cuentan tus partidas contra esa persona.
stats-chart-alt = { $name }, en un gráfico de líneas: de { $first } a { $last }. Mínimo: { $lowest }; máximo: { $highest }.
button-share = Compartir en el canal
stats-shared = **{ $player }** en el juego del molino. `/morris stats` muestra tu propia tarjeta.
stats-puzzles = Puntuación en problemas: **{ $rating }** · Resueltos al primer intento: { $solved } · Mejor racha: { $best }
stats-accuracy = Precisión: **{ $percent }%** en { $games ->
    [one] tu última partida analizada
   *[other] tus últimas { $games } partidas analizadas
}.
button-chart = { $name ->
    [rating] Ver la puntuación
    [steps] Ver los escalones de Adaptativo
    [puzzles] Ver la puntuación en problemas
   *[accuracy] Ver la precisión
}
