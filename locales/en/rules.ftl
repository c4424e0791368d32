### The game's own terms, shared by the bot and the terminal.

color = { $color ->
    [white] White
   *[black] Black
    }
level = { $level ->
    [beginner] Beginner
    [adaptive] Adaptive
    [easy] Easy
    [medium] Medium
    [hard] Hard
    [perfect] Perfect
   *[expert] Expert
    }
any-of = { $others } or { $last }

## What a move did

played-place = { $side } placed on { $to }.
played-place-take = { $side } placed on { $to }, closed a mill and took { $take }.
played-slide = { $side } slid from { $from } to { $to }.
played-slide-take = { $side } slid from { $from } to { $to }, closed a mill and took { $take }.
played-fly = { $side } flew from { $from } to { $to }.
played-fly-take = { $side } flew from { $from } to { $to }, closed a mill and took { $take }.

## Why a move is refused

illegal-game-over = The game is over.
illegal-must-place = Pieces move only once all are placed. Name one empty point.
illegal-hand-empty = No piece is left to place. Move one on the board.
illegal-occupied = { $point } is taken.
illegal-not-own-piece = You have no piece on { $point }.
illegal-not-adjacent = { $to } is not next to { $from }. Pieces slide one step along a line until their side is down to three.
illegal-no-mill = { $point } closes no mill, so it takes nothing.
illegal-must-take = { $point } closes a mill, so a piece must be taken.
illegal-not-enemy-piece = Your opponent has no piece on { $point }.
illegal-protected = { $point } is in a mill, which protects it while your opponent has pieces outside mills.
misread-not-a-move = That is not a move. Write d6 to place, d6-d5 to move, and add xb4 to take a piece.
misread-too-long = That is too long for a move: the limit is { $most } characters.
misread-not-a-point = { $text } is not a point on the board.
misread-unreachable = None of your pieces is next to { $point }.
misread-stuck = Your piece on { $point } has no empty point next to it.
