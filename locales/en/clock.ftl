### Clocks and reminders. $when is a countdown that Discord writes, such as "in 4 minutes".

option-clock = Minutes+increment such as 5+3, or days a move such as 3d (default: no clock)
option-rated = Whether the game counts for this server's ratings (default: no)
refused-clock = That is not a clock. Write 5+3 for 5 minutes (1 to 180) and 3 seconds more a move (0 to 180), or 3d for 3 days a move (1 to 14). 10, 5 min and 12h work too.
clock-minutes = { $minutes } min each, plus { $increment } s a move
clock-days = { $days ->
    [one] 1 day a move
   *[other] { $days } days a move
    }
clock-hours = { $hours } hours a move
challenge-clock = ⏱️ Clock: { $clock }.
clock-first-move = The game is aborted { $when } unless { $side } moves.
clock-running = { $side } runs out of time { $when }.
clock-both = ⏱️ { $clock } · ⚪ { $white } · ⚫ { $black }
end-time = 🏆 **{ $side } wins:** { $winner }. { $loser } ran out of time.
notice-reminder = Game #{ $game }: { $player }, it is your turn against { $opponent }.
notice-warning = Game #{ $game }: { $player }, your time to move against { $opponent } runs out { $when }.
alert-begun = Game #{ $game }: { $player }, your game against { $opponent } has begun.
alert-ended = Game #{ $game }: { $player }, your game against { $opponent } is over. { $ending }
notice-no-board = `/morris board` shows it.
