### The ideas of puzzles, reviews and lessons. $side carries an idea out, and $loser suffers it. $mv is a
### move in notation, and $first, $second and $point are points. "Take" always means capture.

idea = { $name ->
    [open-mill] An open mill
    [double-threat] Double threat
    [unstoppable-mill] Unstoppable mill
    [running-mill] Running mill
    [blockade] Blockade
    [sacrifice] Sacrifice
    [right-capture] The right capture
    [only-defence] The only defence
   *[flying] Flying
}

## A mistake stands before each of these as its subject.

fault-allows = { $name ->
    [open-mill] leaves **a mill open**.
    [double-threat] allows **a double threat**.
    [unstoppable-mill] allows **an unstoppable mill**.
    [running-mill] allows **a running mill**.
    [blockade] allows **a blockade**.
    [sacrifice] allows **a sacrifice**.
    [right-capture] takes **the wrong piece**.
   *[flying] allows **a flying attack**.
}
fault-leads-to = { $name ->
    [open-mill] leads to **an open mill**.
    [double-threat] leads to **a double threat**.
    [unstoppable-mill] leads to **an unstoppable mill**.
    [running-mill] leads to **a running mill**.
    [blockade] leads to **a blockade**.
    [sacrifice] leads to **a sacrifice**.
    [right-capture] takes **the wrong piece**.
   *[flying] leads to **a flying attack**.
}
fault-misses = { $name ->
    [open-mill] misses **an open mill**.
    [double-threat] misses **a double threat**.
    [unstoppable-mill] misses **an unstoppable mill**.
    [running-mill] misses **a running mill**.
    [blockade] misses **a blockade**.
    [sacrifice] misses **a sacrifice**.
    [right-capture] takes **the wrong piece**.
   *[flying] misses **a flying attack**.
}

## What happens on the board

pattern-mill = { $side } closes a mill on { $point }.
pattern-capture = The piece to take is the one on { $point }.
pattern-capture-stops = Taking { $first } stops { $loser }'s mill on { $second }.
pattern-double-threat = With { $mv }, { $side } threatens mills on both { $first } and { $second }, and only one can be blocked.
pattern-unstoppable = With { $mv }, { $side } threatens a mill on { $point }, and no piece of { $loser }'s can get there in time.
pattern-zugzwang = After { $mv }, { $loser } has to move, and every move gives way. Leaving { $point } lets a mill close there.
pattern-running-mill = { $side } gets a piece that runs between { $first } and { $second }, and closes a mill with every move.
pattern-sacrifice = { $side } lets the piece on { $first } be taken, and wins more in return, ending with a mill on { $second }.
pattern-gives-up = { $side } lets the piece on { $point } be taken.
pattern-blocked = { $side } shuts in all of { $loser }'s pieces, until none can move.
pattern-shut-in = { $side } shuts in { $loser }'s pieces, until only one move is left.

## $moves is a line of play, with both sides' moves.

tactic-line = The line is **{ $moves }**.
tactic-wins-game = After **{ $moves }**, { $side } has won the game.
tactic-wins-pieces = After **{ $moves }**, { $side } has won { $count ->
    [one] a piece
   *[other] { $count } pieces
}.
alt-marks = Marked with diamonds: { $points }.
