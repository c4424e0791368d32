### Hints and reviews. $mv and $better are moves in notation, such as d6-d5xb4.

command-morris-hint = Get a suggested move in a game against the computer
command-morris-review = See the mistakes of your last game, or of another, and why they fail
button-hint = Hint
button-review = Review

## A hint: the move, then one reason

hint = **Hint for game #{ $game }:** play **{ $mv }**. { $reason }
hint-wins-now = It wins the game at once.
hint-wins-in = It wins in { $moves } moves at most, whatever the computer does.
hint-table-win = It wins by force, as my tables prove.
hint-only-move = It is your only legal move.
hint-closes-mill = It closes a mill and takes the piece on { $point }.
hint-double-threat = It makes a double threat: to close a mill on { $first } or on { $second }.
hint-blocks = It blocks the mill that the computer could close on { $point }.
hint-threatens = It threatens to close a mill on { $point }.
hint-holds-draw = It holds the draw, as my tables prove.
hint-all-lose = Every move loses against the best play, as my tables prove, but this one resists best.
hint-best = It is the best move that the engine found.
hint-alt = The suggested move, { $mv }, is marked.
hint-button-play = Play { $mv }
hint-not-between-people = Hints are only for games against the computer. Once this game is over, `/morris review` shows its mistakes.

## A review

review-title = **Review of game #{ $game }** · ⚪ { $white } · ⚫ { $black }
review-side-clean = **{ $side }:** no mistakes found
review-side = **{ $side }:** blunders (??): { $blunders }, mistakes (?): { $mistakes }
review-legend = -# Verdicts are the engine's estimates unless they say "proven". A score of 50% is an even game.
review-withheld = -# Some moves are left out, and the chart is level there: their board is within two moves of a game that is still being played.
review-chart-alt = The evaluation over the game, move by move. The leading mistakes are numbered.
review-better = ✅ Better, in solid blue: **{ $mv }** · Outlook: { $outlook }.
review-board-alt = The move played, { $mv }, and the better one, { $better }, are marked.
review-button-overview = Overview
# A comment in the record that `morris-bot review` prints.

## What a position is worth to the side that moved

outlook-won = a proven win
outlook-drawn = a proven draw
outlook-lost = a proven loss
outlook-estimate = an estimated score of { $percent }%

## Waiting, and refusals

review-queued = ⏳ Game #{ $game } is waiting for its review…
review-progress = ⏳ Reviewing game #{ $game }: move { $done } of { $total }…
queue-full = You have too many requests waiting. Please ask again once some are done.
review-unfinished = A game can be reviewed only once it is over.
review-no-moves = Game #{ $game } has no moves to review.
review-no-game = You have no finished game to review. `/morris play` starts one.
coach-interrupted = The analysis was interrupted. Please ask again in a moment.
review-accuracy = accuracy **{ $percent }%**
review-more = - …and { $count } more
review-only-move = - ⭐ `{ $mv }` was the only good move. Well found!
review-decided = **This decided the game.**
review-too-deep = Too deep to explain: { $moves }. The engine counts these as errors too, but their harm lies too far ahead to show.
