### Challenges, offers, menus and lists.

button-accept = Accept
button-decline = Decline
button-withdraw = Withdraw
button-confirm = Confirm
button-cancel = Cancel
button-resign = Resign
button-offer-draw = Offer draw
button-accept-draw = Accept draw

## Challenges

challenge = **Challenge #{ $game }** · { $guest }, { $host } challenges you to Nine Men's Morris.
challenge-open = **Challenge #{ $game }** · { $host } is looking for a game of Nine Men's Morris. The first to accept plays.
challenge-by-lot = Colours are drawn by lot. White moves first.
challenge-color = The challenger plays { $side }. White moves first.
challenge-quiet = -# No ping was sent, since a challenge between these two was just called off.
challenge-declined = Challenge #{ $game }: { $guest } declined the challenge from { $host }.
challenge-expired = Challenge #{ $game } from { $host } has expired.
challenge-withdrawn = Challenge #{ $game }: { $host } withdrew the challenge.

## Resigning and draws

menu = **Game #{ $game }** · You play { $side }.
resign-question = Resign game #{ $game }? { $opponent } will win.
abort-question = Abort game #{ $game }? Not both sides have moved, so it ends with no result.
resigned = You resigned game #{ $game }.
aborted = Game #{ $game } is aborted, with no result.
resign-cancelled = You did not resign.
offer-draw = Game #{ $game }: { $receiver }, { $giver } offers a draw. The offer lapses when you move.
offer-draw-accepted = Game #{ $game }: { $receiver } accepted the draw.
offer-draw-aborted = Game #{ $game }: { $receiver } accepted before both sides had moved, so the game is aborted.
offer-draw-declined = Game #{ $game }: { $receiver } declined the draw.
offer-lapsed = Game #{ $game }: this offer has lapsed.
offer-sent = You offered a draw in game #{ $game }. The offer stands until your opponent moves.
offer-unseen = Your offer in game #{ $game } stands, but I cannot post it in the game's channel. Your opponent finds it under ⋯.
draw-agreed = Game #{ $game } is drawn by agreement.
computer-accepts-draw = The computer accepts: game #{ $game } is a draw.
computer-declines-placing = The computer declines a draw in game #{ $game }: it is too early while pieces are still being placed.
computer-declines-better = The computer declines a draw in game #{ $game }: it thinks it stands better.

## Finding games

which-game = Which game do you mean: { $games }? Tap one, or give the `game` option.
game-chosen = You chose game #{ $game }.
no-game-of-yours = You have no game going on. Start one with `/morris play` or `/morris challenge`.
no-game-to-show = There is no such game to show here. `/morris games` lists the ones you can see.
games-yours = Your games
games-of = Games of { $player }
games-here = In this channel
games-none = You have no game going on, and there is none in this channel. Start one with `/morris play` or `/morris challenge`.
games-none-of = { $player } has no game going on here.
games-your-turn = move { $number }, **your turn**
games-turn = move { $number }, { $side } to move
games-challenge = challenge, not yet accepted
games-challenge-to-you = **challenges you**
games-more = …and { $count } more. Type a number or a name into the `game` option of `/morris board`.
posted-below = Done: see the channel.
note-kept-private = -# Only you can see this: you have reached the limit of posts a minute here, which is { $most }.
