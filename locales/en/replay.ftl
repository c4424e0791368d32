### Stepping through a game, and posting it as an animation. The first number after a # must be the game's.

command-morris-replay = Step through a game move by move, or post it as a GIF
no-game-to-look-back-on = You have played no game yet, and none is going on in this channel. Start one with `/morris play` or `/morris challenge`.

## The private board. A move is one side's turn.

replay-title = **Replay of game #{ $game }** · ⚪ { $white } · ⚫ { $black }
replay-start = **The start.** Moves played: { $total }.
replay-move = **Move { $number } of { $total }.** { $played }
replay-live = -# This game is still going on. ⏭ shows its latest move.
replay-past-draw = By this bot's rules the game was drawn at move { $number }, after 50 moves without a capture. The record goes on.
button-replay = Replay
button-replay-first = ⏮ First
button-replay-back = ◀ Back
button-replay-forward = Forward ▶
button-replay-last = Last ⏭
button-replay-post = Post as GIF

## The animation

replay-posted-by = -# Posted by { $player }. `/morris replay` steps through a game.
replay-alt = An animation of the game, move by move. It ends with: { $position }
replay-already-posted = You have already posted game #{ $game } from this replay.
replay-not-over = Game #{ $game } is still going on. It can be posted once it is over.
replay-no-moves = Game #{ $game } has no moves to animate.
replay-cannot-attach = I cannot post a GIF here without the **Attach Files** permission. Ask an admin to grant it, or try another channel.
replay-only-private = Only you can see this, because you may not post through apps here. You can save the GIF and share it elsewhere.
replay-not-posted = The GIF of game #{ $game } could not be posted. Try again in a moment.
replay-queued = ⏳ Game #{ $game } is waiting for its GIF…
replay-progress = ⏳ Drawing the GIF of game #{ $game }: move { $done } of { $total }…
replay-skips = To keep the file small, this GIF skips from move { $number } of { $total } to the final position.

## Jumping to a move

option-at = The number of the move to show (default: the last)
replay-jump = Jump to a move

## Past games. $when is a date that Discord writes.

option-finished = List past games instead
history-title = **Past games of { $player }** · page { $page }
history-entry = - #{ $game } · { $when } · { $side } against { $opponent } · **{ $result }**
history-none = There are no past games to show here.
history-replay = Replay a game
button-newer = Newer
button-older = Older
result-won = won
result-lost = lost
result-drawn = drawn
result-none = no result
history-import = - #{ $game } · { $when } · imported: { $white } – { $black } · **{ $result }**
