### Tournaments.

command-morris-tournament = Run and follow tournaments
command-morris-tournament-create = Open a tournament for sign-up in this channel (organisers)
command-morris-tournament-standings = Show a tournament's players and standings
command-morris-tournament-list = List this server's tournaments
command-morris-tournament-cancel = Call a tournament off (organisers)
command-morris-tournament-remove = Take a player out of a tournament for good (organisers)
command-morris-tournament-export = Get a tournament's games and crosstable as files (organisers)
option-tournament-name = What the tournament is called
option-tournament-format = Swiss: a few rounds (default). Round robin: all play all. Arena: play until time is up
option-tournament-clock = Minutes+increment, or days a move such as 3d for a league (default: 5+3)
option-tournament-rounds = Swiss only: how many rounds (default: to suit the number of players)
option-tournament-minutes = Arena only: how long it lasts (default: 30)
option-tournament-starts = Such as 20m, 19:30 UTC+1 or 2027-01-08 19:30 (default: when you press Start)
option-tournament-rated = Whether its games count for this server's ratings (default: no)
option-tournament-tournament = The tournament's name or number (leave out if it is clear which)
option-tournament-player = The player, who also forfeits a game that they are playing

## The card. $when is a time that Discord writes, such as "in 4 minutes".

button-join = Join
button-leave = Leave
button-start = Start
button-standings = Standings
tournament-number = Tournament { $number }
tournament-format = { $format ->
    [round-robin] Round robin
    [arena] Arena
   *[swiss] Swiss
}
tournament-rounds = { $count ->
    [one] 1 round
   *[other] { $count } rounds
}
tournament-minutes = { $minutes } min long
tournament-sign-up = Press **Join** to play. It begins when an organiser presses **Start**.
tournament-sign-up-until = Press **Join** to play. It begins { $when }.
tournament-players = { $count ->
    [0] Nobody has joined.
   *[other] **Players ({ $count }):** { $players }
}
tournament-more = …and { $count } more.
tournament-explained = -# { $format ->
    [round-robin] Everyone plays everyone once.
    [arena] Come and go as you like: you get a new opponent as soon as one is free.
   *[swiss] Each round you meet someone with about your score. Nobody is knocked out.
} I ping you for each game.
tournament-round = **Round { $round } of { $total }** · Games being played: { $games }
tournament-next-round = **Round { $round } of { $total }** begins { $when }.
tournament-arena = **The arena is open,** and closes { $when }. Games being played: { $games }
tournament-closing = **Time is up.** Last games being played: { $games }
tournament-over = { $ending ->
    [no-pairing] **Finished early:** another round would have repeated a game or a bye.
    [deserted] **Finished early:** fewer than two players were left.
    [too-few] **Called off:** too few players had joined. It takes two.
    [cancelled] **Cancelled** by an organiser.
    [no-channel] **Called off:** I could no longer post in its channel.
   *[completed] **Finished.** These are the final standings.
}
tournament-scoring = -# A win is 1 point, as is a Swiss bye, and a draw ½. Ties go by BH (Buchholz: your opponents' points), then by SB (Sonneborn-Berger: the same, weighted by your results).
tournament-own = You are in place { $rank } of { $players }. Your points: { $points }.

## Remarks after a name in the standings

tournament-playing = playing
tournament-late = joined late
tournament-bye = bye in round { $round }
tournament-forfeits = { $count ->
    [one] 1 forfeit
   *[other] { $count } forfeits
}
tournament-void = { $count ->
    [one] 1 game voided
   *[other] { $count } games voided
}
tournament-withdrawn = { $reason ->
    [absent] withdrawn for missing two games
    [removed] removed by an organiser
    [banned] withdrawn by an admin
   *[left] left
}

## Games

tournament-game = { $name }, round { $round }
alert-paired = Game #{ $game } ({ $round }): { $player }, you play { $side } against { $opponent }. Make your first move before the deadline on the board, or you lose.
clock-first-move-or-forfeit = { $side } has { $left } for a first move, or forfeits { $when }.
end-no-show = 🏆 **{ $side } wins** by forfeit: { $winner }. { $loser } did not show up. The game is not rated.
end-forfeit = 🏆 **{ $side } wins:** { $winner }. { $loser } forfeits. The game is not rated.

## The end

tournament-podium = 🏆 **{ $name }** is over. The podium:
tournament-podium-note = -# `/morris-tournament standings tournament:{ $number }` shows everyone, with the tie-breaks.
tournament-crosstable-alt = The crosstable of the first { $count } of { $total } players: a row for each, with every result, the opponent's row and the total.
tournament-crosstable-key = In the crosstable, 3w1 is a win as White against row 3, and 3b½ a draw as Black. + and - are byes and forfeits, and * has no result.
stats-tournaments = **Tournaments:** { $total } played, { $won } won, { $count } on the podium

## Private answers

tournament-joined = You have joined **{ $name }**. I will ping you when a game of yours begins.
tournament-joined-late = You have joined **{ $name }**, and play from the next round on. I will ping you then.
tournament-left = You have left **{ $name }**.
tournament-left-late = You have left **{ $name }**, and get no new game. One that has begun still counts. **Join** brings you back with your points.
tournament-started = **{ $name }** has started. I pair the players and post their boards from here on.
tournament-removed = { $player } is out of **{ $name }** and cannot join again. Their finished games stay.
tournament-not-entered = { $player } is not in **{ $name }**.
tournament-cancel-question = Cancel **{ $name }**? It gets no podium. Games in which both have moved are played out, and the others are aborted.
tournament-cancelled = **{ $name }** is cancelled.
tournament-goes-on = **{ $name }** goes on.
tournament-list = **Tournaments in this server:** { $count }
tournament-stage = { $stage ->
    [sign-up] open for sign-up
    [running] running
    [called-off] called off
   *[finished] finished
}

## Refusals

tournament-none = This server has no tournament going on. An organiser opens one with `/morris-tournament create`.
tournament-which = Several tournaments are open. Name one in the `tournament` option.
refused-no-such-tournament = This server has no such tournament. `/morris-tournament list` shows them.
refused-not-in-a-server = This works only in a server.
refused-not-an-organiser = Only an organiser can do that: someone with Manage Events or Manage Server.
refused-too-many-tournaments = A server can have { $most } open tournaments. Finish or cancel one first.
refused-tournament-name = A tournament's name has 1 to { $most } characters.
refused-rounds = `rounds` is for a Swiss only, from 1 to { $most }. A round robin has as many as it needs, and an arena has `minutes`.
refused-minutes = `minutes` is how long an arena lasts, from 1 to { $most }. The time for a game is its `clock`.
refused-slow-arena = An arena needs a clock in minutes, such as 5+3.
refused-start = That is not a time in the next { $days } days. Write 20m, 19:30 UTC+1 or 2027-01-08 19:30. Without an offset it is UTC.
refused-cannot-post = For that I have to post here by myself: I must be a member of this server, with View Channel and Send Messages in this channel.
refused-tournament-begun = This tournament has already started.
refused-tournament-over = This tournament is over.
refused-tournament-full = This tournament is full: it takes { $most } players.
refused-too-few-players = A tournament needs at least two players, so the sign-up stays open.
refused-already-joined = You have already joined this tournament.
refused-not-joined = You are not in this tournament.
refused-removed-by-organiser = An organiser has removed you from this tournament, so you cannot join it again.
refused-no-more-pairings = It is too late to join: this tournament's last games have begun.
refused-schedule-fixed = It is too late to join: a round robin's schedule is fixed when it starts.
refused-undo-in-tournament = Moves cannot be taken back in a tournament.
refused-early-draw = In a tournament, a draw can be offered once both sides have moved.

## Standings and results

tournament-row = `{ $rank }.` { $player } · **{ $points }** pts
tournament-sits-out = { $player } has a bye: no opponent in this round.
tournament-after-game = -# If you have another game in this tournament, I will ping you. `/morris-tournament standings tournament:{ $number }` shows the table.
tournament-no-podium = **{ $name }** has no podium any more, as none of its games has a result.
