### No flying, Lasker and Twelve.

option-variant = The rules: Standard (default), No flying, Lasker (place or slide) or Twelve (diagonals)
option-tournament-variant = The rules: Standard (default), No flying, Lasker (place or slide) or Twelve (diagonals)
variant = { $variant ->
    [no-flying] No flying
    [lasker] Lasker
    [twelve] Twelve
   *[standard] Standard
}
variant-differs = { $variant ->
    [no-flying] No flying: a side with three pieces still slides, and can be blocked.
    [lasker] Lasker: ten pieces each, and you may slide while you still have pieces in hand.
   *[twelve] Twelve: twelve pieces each. The diagonals are lines to slide on, and mills. A full board is a draw.
}

## On the board

task-place-or-slide = tap an empty point to place a piece ({ $hand } in hand), or one of your pieces to slide it.
task-brief-place-or-slide = place or slide a piece.
end-full-board = 🤝 **Draw:** the board is full.
illegal-no-flying = { $to } is not next to { $from }. In this variant pieces always slide one step along a line.
refused-perfect-in-variant = Perfect knows the standard game only. Expert is my strongest level in this variant.
analysis-variant-of-game = A game is analysed in its own variant, so leave out `variant`.

## Rules and ratings

page-diagonals = The diagonals join the corners: a7-b6-c5, g7-f6-e5, a1-b2-c3 and g1-f2-e3.
leaderboard-empty-in-variant = Nobody here has finished a rated game of { $variant } yet. Start one with `/morris challenge rated:True variant:{ $name }`.
leaderboard-other-variants = Add `variant` to see the ratings in: { $variants }.
