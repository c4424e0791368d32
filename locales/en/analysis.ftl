### The analysis board, and games from a set-up position.

command-morris-analyse = Try moves on a private board, and see what each one is worth
option-position = A position to start from, in this bot's notation or as Sanmill's FEN
analysis-title = **Analysis board**
analysis-best = Best moves for { $side }:
analysis-turn = **{ $side } to move:** { $task }
analysis-menu = -# You move both sides. Under ⋯ you can take moves back, or play on against the computer.
analysis-won = 🏆 **{ $side } wins.**
analysis-withheld = That board is within two moves of a game between people that is still being played, so I say nothing about it now. Ask again once that game has moved on.
turn-computer-withheld = **{ $side } to move:** { $player } waits, because this board is within two moves of a game between people that is still being played. It will move once that game has moved on.
analysis-game-or-position = Give either `game` or `position`, not both.
button-analyse = Analyse
button-take-back = ◀ Take back
button-keypad = Keypad
button-play-on = Play on against the computer

## A challenge from a position. $side is the challenger's, and $first is to move.

challenge-set-up-by-lot = The game starts from the position shown, with { $first } to move. Colours are drawn by lot.
challenge-set-up-color = The game starts from the position shown, with { $first } to move. The challenger plays { $side }.

## Why a position is refused

position-unreadable = I cannot read that position. Write the ranks from 7 down to 1 with W, B and dots, then who moves (w or b), White's and Black's pieces in hand, and the 50-move count. The start is `{ $position }`. Sanmill's FEN works too.
position-impossible = That position is impossible: { $reason }.
position-miscounted = its numbers of pieces do not match its board
position-capture-due = a piece has yet to be taken. Give the position before the move or after the capture
position-too-many = a side has more than { $most } pieces, on the board and in hand together
position-count-too-high = its 50-move count is above 50
position-count-while-placing = its 50-move count must be 0 while pieces are in hand
position-over = In that position the game is already over.
position-not-rated = A game from a set-up position cannot be rated. Leave out `rated` or `position`.
position-unsolved = No game from the empty board has such numbers of pieces in hand, so the position is not in Perfect's solution. Expert can play it.
analysis-of-game = **Analysis of game #{ $game }** · move { $number } of { $total }
analysis-side-line = **Analysis of game #{ $game }** · side line after move { $number }: { $moves }
analysis-next = The game went on with **{ $mv }**.
analysis-line = Best line: { $moves }
analysis-wins-in = { $moves ->
    [one] wins at once
   *[other] wins in { $moves } moves
}
analysis-pitfalls = { $outlook }; losing replies: { $count } of { $total }
analysis-trickiest = Of the drawing moves, **{ $mv }** leaves { $side } the most ways to go wrong.
analysis-legend = -# In the picture, ✓ wins for { $side }, = draws and ✕ loses, all proven. A number is an estimated score in percent.
button-back-to-game = Back to the game
alt-winning = Winning: { $moves }.
alt-drawing = Drawing: { $moves }.
alt-losing = Losing: { $moves }.
alt-estimated = Estimated: { $moves }.
