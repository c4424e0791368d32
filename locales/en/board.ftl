### The board message. Its first number after a # must be the game's.

player-computer = Computer ({ $level })
player-anyone = anyone
board-title = **Game #{ $game }** · ⚪ { $white } · ⚫ { $black }
board-rated = Rated
board-hands = In hand: White { $white }, Black { $black }.
board-moved = -# Game #{ $game } has a newer message. `/morris board` shows it.
board-moved-to = -# Game #{ $game } has moved: { $link }
board-snapshot = **{ $side } to move:** { $player }
    -# A snapshot: it does not follow the game.

## The picture's alt text

alt-pieces = White: { $white }. Black: { $black }.
alt-none = none
alt-turn = { $side } to move.
alt-takeable = A mill is closed, and may take { $points }.

## Whose turn it is, and what to do

turn = **{ $side } to move:** { $player }, { $task }
turn-computer = **{ $side } to move:** { $player } is thinking…
task-place = tap an empty point to place a piece ({ $hand } in hand).
task-slide = tap the point to slide to, or the piece first.
task-fly = tap any empty point and the piece to fly there, in either order.
task-brief-place = place a piece.
task-brief-move = move a piece.
task-pick = tap a move: it names your piece, then where it goes.
task-target = where does the piece on { $from } go? ↩ takes it back.
task-source = which piece goes to { $to }: { $sources }? ↩ takes it back.
task-take = { $to } closes a mill! Take one of the pieces framed in red: tap its red key.
note-protected = Pieces in a mill ({ $points }) are protected while others stand outside mills.
note-all-in-mills = All the opponent's pieces are in mills, so any of them may be taken.
note-flying = { $side } is down to three pieces and now flies to any empty point.
note-count = { $variant ->
    [lasker] { $count } of { $most } moves without a capture or a placement. At { $most } the game is drawn.
   *[standard] { $count } of { $most } moves without a capture. At { $most } the game is drawn.
}

## Why the game ended

end-two-pieces = 🏆 **{ $side } wins:** { $winner }. { $loser } has only two pieces left.
end-blocked = 🏆 **{ $side } wins:** { $winner }. { $loser } is blocked and has no move.
end-resignation = 🏆 **{ $side } wins:** { $winner }. { $loser } resigned.
end-fifty-moves = 🤝 **Draw:** 50 moves without a capture.
end-agreement = 🤝 **Draw** by agreement.
end-voided = **Voided** by an admin: this game has no result and counts for nothing.
end-abandoned = 🏆 **{ $side } wins:** { $winner }. { $loser } did not move for too long.
end-aborted = **Aborted,** with no result: the game ended before both sides had moved.
task-place-first = tap an empty point to place your first piece. Three in a line make a mill.
