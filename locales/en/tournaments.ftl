### Tournaments.

command-morris-tournament = Run and follow tournaments
command-morris-tournament-create = Open a tournament for sign-up in this channel (organisers)
command-morris-tournament-standings = Show a tournament's players and standings
command-morris-tournament-list = List this server's tournaments
command-morris-tournament-edit = Change a tournament's name, start, clock or length (organisers)
command-morris-tournament-pause = Begin no new games until you resume (organisers)
command-morris-tournament-resume = Go on after a pause, or move here if its channel is gone (organisers)
command-morris-tournament-end = Give a tournament's game a result, or correct one (organisers)
command-morris-tournament-cancel = Call a tournament off (organisers)
command-morris-tournament-remove = Take a player out for good, or disqualify them after the end (organisers)
command-morris-tournament-export = Get a tournament's games, and its crosstable for a spreadsheet
option-tournament-name = What the tournament is called
option-tournament-format = Swiss: a few rounds (default). Round robin: all play all. Arena: until time is up. Or a knockout
option-tournament-clock = Minutes+increment, or days a move such as 3d for a league (default: 5+3)
option-tournament-rounds = Swiss only: how many rounds (default: to suit the number of players)
option-tournament-minutes = Arena only: how long it lasts (default: 30)
option-tournament-starts = Such as 20m, 19:30 CET or tomorrow 8pm (default: when you press Start)
option-tournament-rated = Whether its games count for this server's ratings (default: no)
option-tournament-tournament = The tournament's name or number (leave out if it is clear which)
option-tournament-player = The player, who also forfeits a game that they are playing
option-tournament-game = The game's number
option-tournament-result = How it ends (default: Void, so that it counts for nobody)

## The card. $when is a time that Discord writes, such as "in 4 minutes".

button-join = Join
button-leave = Leave
button-start = Start
button-standings = Standings
button-check-in = I'm here
tournament-number = Tournament { $number }
tournament-format = { $format ->
    [round-robin] Round robin
    [double-round-robin] Double round robin
    [knockout] Knockout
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
    [double-round-robin] Everyone plays everyone twice, once with each colour.
    [knockout] You play two games against each opponent, and only the winner goes on.
    [arena] Come and go as you like: you get a new opponent as soon as one is free.
   *[swiss] Each round you meet someone with about your score. Nobody is knocked out.
} I ping you for each game.
tournament-round = **Round { $round } of { $total }** · Games being played: { $games }
tournament-next-round = **Round { $round } of { $total }** begins { $when }.
tournament-next-games = The next games begin { $when }.
tournament-games = Games being played: { $games }
tournament-paused = ⏸️ **Paused:** nothing new begins until an organiser uses `/morris-tournament resume`.
tournament-needs = ⚠️ { $reason ->
    [channel-gone] **Waiting:** its channel is gone. An organiser can move it by using `/morris-tournament resume` in another.
    [refused] **Game #{ $game } is waiting:** Discord refuses its messages, and I keep trying. If AutoMod blocks a name, change that. An organiser can also decide the game with `/morris-tournament end`.
   *[no-access] **Waiting:** I need View Channel and Send Messages (in a thread, Send Messages in Threads) in { $channel }. No clock runs without a board. I try again by myself, or at once on `/morris-tournament resume`.
}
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
tournament-scoring = -# { $format ->
    [round-robin] A win is 1 point and a draw ½. Ties go by DE (direct encounter: how many of those level with you are behind you in your games together), then by SB (Sonneborn-Berger: the points of those you beat, and half for a draw).
    [arena] A win is 1 point and a draw ½, but a draw within 10 moves is 0. Ties go to fewer games (G).
    [knockout] You play two games against each opponent. If you are level, the next win decides, at half the clock. After two more draws the higher seed goes on.
   *[swiss] A win or a bye is 1 point, and a draw ½. Ties go by BH (Buchholz: your opponents' points), then by SB (Sonneborn-Berger: the same, weighted by your results).
}
tournament-own = You are in place { $rank } of { $players }. Your points: { $points }.

## Remarks after a name in the standings

tournament-playing = playing
tournament-late = joined late
tournament-knocked-out = out in round { $round }
tournament-annulled = played under half their games, which count for nobody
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
alert-paired-check-in = Game #{ $game } ({ $round }): { $player }, you play { $side } against { $opponent }, who moves first. Press **I'm here** now, so that you win if they stay away.
note-check-in = -# { $side }: press any key to show that you came. If both stay away, neither scores.
checked-in = I have noted that you came to game #{ $game }. Your opponent moves first, and if they do not, you win by forfeit.
check-in-by-moving = It is your move in game #{ $game }. Make it on the board to show that you came.
tournament-begins-soon = **{ $name }** begins { $when }. I will ping you for your first game. { $players }
tournament-bye-ping = { $players }: you have no opponent in round { $round } of **{ $name }**. { $format ->
    [round-robin] Everyone sits out in turn.
    [knockout] You go straight on to the next round.
   *[swiss] This bye gives you 1 point.
} I will ping you if you have another game.
clock-first-move-or-forfeit = { $side } forfeits { $when } without a first move.
end-no-show = 🏆 **{ $side } wins** by forfeit: { $winner }. { $loser } did not show up. The game is not rated.
end-both-absent = **Neither player showed up,** so neither scores. The game is not rated.
end-awarded-by-organiser = 🏆 **{ $side } wins:** { $winner }, by an organiser's decision.
end-drawn-by-organiser = 🤝 **Draw** by an organiser's decision.
end-voided-by-organiser = **Voided** by an organiser: this game has no result and counts for nothing.
end-forfeit = 🏆 **{ $side } wins:** { $winner }. { $loser } forfeits. The game is not rated.

## The end

tournament-podium = 🏆 **{ $name }** is over. The podium:
tournament-won-by-seed = -# The final was level, so the higher seed wins.
tournament-medals-need-a-game = -# Only those who played a game can win a medal.
tournament-podium-note = -# `/morris-tournament standings tournament:{ $number }` shows everyone.
stats-tournaments = **Tournaments:** { $total } played, { $won } won, { $count } on the podium

## Private answers

tournament-joined = You have joined **{ $name }**. I will ping you when a game of yours begins.
tournament-joined-late = You have joined **{ $name }**, and play from the next round on. I will ping you then.
tournament-left = You have left **{ $name }**.
tournament-left-late = You have left **{ $name }**, and get no new game. One that has begun still counts. **Join** brings you back with your points.
tournament-left-knockout = You have left **{ $name }**, and get no new game. One that has begun still counts.
tournament-started = **{ $name }** has started. I pair the players and post their boards from here on.
tournament-removed = { $player } is out of **{ $name }** and cannot join again. Their finished games stay.
tournament-disqualified = { $player } is disqualified from **{ $name }** and placed last. Those behind them move up.
tournament-edited = Changed. Games that have begun keep their clock.
tournament-now-paused = **{ $name }** is paused. Games that have begun go on, and nothing new begins until you use `/morris-tournament resume`.
tournament-not-entered = { $player } is not in **{ $name }**.
tournament-cancel-question = Cancel **{ $name }**? It gets no podium. Games in which both have moved are played out, and the others are aborted.
tournament-cancelled = **{ $name }** is cancelled.
tournament-goes-on = **{ $name }** goes on.
tournament-list = **Tournaments in this server:** { $count }
tournament-stage = { $stage ->
    [sign-up] open for sign-up
    [running] running
    [paused] paused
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
refused-rounds = `rounds` is for a Swiss only, from 1 to { $most }. A round robin or a knockout has as many as it needs, and an arena has `minutes`.
refused-minutes = `minutes` is how long an arena lasts, from 1 to { $most }. The time for a game is its `clock`.
refused-slow-arena = An arena needs a clock in minutes, such as 5+3.
refused-cannot-post = For that I have to post here by myself: I must be a member of this server, with View Channel and Send Messages in this channel.
refused-tournament-begun = This tournament has already started.
refused-tournament-over = This tournament is over.
refused-tournament-full = This tournament is full: it takes { $most } players.
refused-too-few-players = A tournament needs at least two players, so the sign-up stays open.
refused-already-joined = You have already joined this tournament.
refused-not-joined = You are not in this tournament.
refused-removed-by-organiser = An organiser has removed you from this tournament, so you cannot join it again.
refused-no-more-pairings = It is too late to join: this tournament's last games have begun.
refused-schedule-fixed = It is too late to join: who meets whom was fixed when this tournament started.
refused-entries-closed = It is too late to join: entries close half way through the rounds.
refused-rounds-paired = Round { $count } has been paired already, so there cannot be fewer rounds.
refused-nothing-to-edit = Say what to change: `name`, `starts`, `clock`, `rounds` or `minutes`.
refused-already-paused = This tournament is paused already. `/morris-tournament resume` goes on with it.
refused-not-paused = This tournament is not paused, and nothing holds it up.
refused-undo-in-tournament = Moves cannot be taken back in a tournament.
refused-early-draw = In a tournament, a draw can be offered once both sides have moved.

## Standings and results

tournament-row = `{ $rank }.` { $player } · **{ $points }** pts
tournament-sits-out = { $player } has a bye: no opponent in this round.
tournament-after-game = -# If you have another game in this tournament, I will ping you. `/morris-tournament standings tournament:{ $number }` shows the table.
tournament-no-podium = **{ $name }** has no podium, as nobody who could win a medal has played a game that counts.
