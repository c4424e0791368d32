### A review's page for one mistake. $mv is a move in notation.

review-you = { $side } (you)
review-button-own-mistakes = Go through your mistakes
review-button-mistakes = Go through the mistakes
review-own-mistake = **Your mistake { $number } of { $count }**
review-mistake = **{ $side }'s mistake { $number } of { $count }**
review-left = Outlook for { $side } after it: { $outlook }.
review-step = ▶ **On the board, { $number } of { $total }:** { $played }
review-played-alt = The move { $mv } is marked as a mistake.
review-find = Find a better move than { $mv }.
review-found = ✅ **{ $mv }** is better! Outlook: { $outlook }.
button-try-again = Try again
review-button-better = Show the better move
review-button-why = Play it out ▶
review-button-next = Next mistake

## Why a move fails. The move stands before each as its subject, and $side is the opponent.

fault-leaves-open = leaves { $point } open, and { $side } closes a mill there.
fault-misses-mill = misses the mill that could be closed on { $point }.
fault-wrong-piece = takes { $point }, but taking { $better } is stronger.
fault-loses = lets { $side } win { $moves ->
    [one] with the next move
   *[other] within { $moves } moves, against any defence
    }.
fault-misses-win = misses a win { $moves ->
    [one] at once
   *[other] within { $moves } moves
    }.
fault-double-threat = allows { $mv }, which threatens mills on both { $first } and { $second }.
fault-loses-piece = costs a piece: in the best play that I find, { $side } takes one { $moves ->
    [one] at once
   *[other] in { $moves } moves
    }.
fault-hemmed-in = gets { $side } hemmed in: the best play that I find leaves { $moves ->
    [one] only one move
   *[other] only { $moves } moves
    } to choose from.
fault-yields = lets { $side } take { $point }, the point that the better move holds.
fault-cramped = costs room: after the best play that I find, the free steps are { $own } for { $side } against { $theirs }.
fault-ends-game = ends the game, where another move would have kept more.
fault-deep = does harm that shows only many moves later. The best answer that I find is { $mv }.
