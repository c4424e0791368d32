### Ratings, the leaderboard and a player's statistics.

command-morris-leaderboard = This server's ratings, best first
command-morris-stats = A player's rating and results

rating-provisional = { $rating }?
rating-provisional-note = -# A rating with ? is provisional: it rests on few games, or on old ones.
rating-challenge = This game is **rated**.
rating-change = { $player } { $before } → **{ $after }** ({ $difference })
rating-changes = Ratings: { $changes }
rating-waived = Ratings stay as they are. A game this short counts three times a day for the same two players, and never if one of them is erased.
rating-games = { $games ->
        [one] 1 rated game
       *[other] { $games } rated games
    }

## The leaderboard

leaderboard-title = ## Leaderboard
leaderboard-row = `{ $rank }.` **{ $rating }** { $player } · { rating-games }
leaderboard-page = Page { $page } of { $pages }.
leaderboard-own = You are number { $rank } of { $players }, with { $rating }.
leaderboard-provisional = -# A rating with ? is provisional, and is listed after the settled ones.
leaderboard-empty = Nobody here has finished a rated game yet. Start one with `/morris challenge rated:True`.
leaderboard-no-server = Each server has its own ratings, so ask for the leaderboard in a server.
button-previous = Previous
button-next = Next

## Statistics

stats-title = ## Stats for { $player }
stats-rating = Rating here: **{ $rating }** after { rating-games }, number { $rank } of { $players }.
stats-unrated = No rated games in this server yet.
stats-tally = { $won } won, { $drawn } drawn, { $lost } lost
stats-tally-assisted = { $tally }, and { $games } won with hints or undo
stats-all = **All games:** { $tally }
stats-side = As { $side }: { $tally }
stats-people = Against people: { $tally }
stats-level = Against { $computer }: { $tally }
stats-head-to-head = **You against { $player }:** { $tally }
stats-never-met = You have no finished game against { $player } here.
stats-none = No finished games to count yet.
stats-scope-own = -# Counts your games everywhere.
stats-scope-server = -# Counts games in this server only.
stats-scope-shared = -# Outside a server, only your games against each other are counted.
stats-chart-alt = { $name }, as a line chart: from { $first } to { $last }. Lowest { $lowest }, highest { $highest }.
button-share = Share in the channel
stats-shared = **{ $player }** at Nine Men's Morris. `/morris stats` shows your own card.
stats-puzzles = Puzzle rating: **{ $rating }** · Solved at the first try: { $solved } · Best streak: { $best }
stats-accuracy = Accuracy: **{ $percent }%** in { $games ->
    [one] your last reviewed game
   *[other] your last { $games } reviewed games
}.
button-chart = { $name ->
    [rating] Show the rating
    [steps] Show Adaptive's steps
    [puzzles] Show the puzzle rating
   *[accuracy] Show the accuracy
}
