### Undo, rematches, the menu's lists and preferences.

command-morris-undo = Take back your last move, or ask to
command-morris-preferences = Choose your theme, keys and reminders, and whether to get challenges and confirm moves

## Undo

button-undo = Undo
button-accept-undo = Accept undo
button-decline-undo = Decline undo
button-decline-draw = Decline draw
undone = Game #{ $game }: your last move is taken back, and it is your turn.
undo-sent = You asked to undo your last move in game #{ $game }. The request stands until the next move.
offer-undo = Game #{ $game }: { $receiver }, { $giver } asks to take back **{ $moves }**. The request lapses with the next move.
offer-undo-accepted = Game #{ $game }: { $receiver } accepted, and the move is taken back.
offer-undo-declined = Game #{ $game }: { $receiver } declined the undo.
refused-nothing-to-undo = You have no move to take back yet.
refused-undo-in-rated-game = Moves cannot be taken back in a rated game.
refused-answer-first = Your opponent has an offer open. Accept or decline it first.
note-repetition = This position has come up three times. That is no draw by itself, but `/morris draw` offers one.
note-demoted = Perfect can no longer read its solution, so Expert plays the rest of this game.

## Rematches

button-rematch = Rematch
challenge-rematch = **Rematch #{ $game }** · { $guest }, { $host } offers you a rematch.
rematch-score = Score: { $first } **{ $first_points } – { $second_points }** { $second }
rematch-accepted = You both asked for a rematch, so game #{ $game } has begun.
rematch-elsewhere = Offer the rematch in { $channel }, where your opponent will see it, or use `/morris challenge` here.
refused-rematch-exists = This game already has its rematch: #{ $game }. `/morris board game:{ $game }` shows it.
refused-no-rematch = This game cannot have a rematch. Start a new one with `/morris challenge`.

## The menu

button-menu = Menu
button-back = Back
button-earlier-moves = Earlier moves
button-later-moves = Later moves
menu-moves = Moves: { $moves }
menu-no-moves = No moves yet.
pick-move = Pick a move: { $first } to { $last }
pick-closes-mill = Closes a mill
pick-mill = Game #{ $game }: **{ $mv }** closes a mill. Which piece do you take?
pick-capture = Pick the piece to take
pick-takes = Takes { $point }

## Confirming a move

move-question = Game #{ $game }: play **{ $mv }**?
move-played = Game #{ $game }: { $played }
move-cancelled = You did not play { $mv }.

## Preferences

preferences = **Your preferences,** in every server
button-remind-in-channel = Remind in channel
button-remind-by-dm = Remind by DM
button-remind-never = Reminders off
button-allow-challenges = Allow challenges
button-refuse-challenges = No challenges, please
button-move-at-once = Play moves at once
button-confirm-moves = Confirm each move
button-layout-keypad = Full keypad
button-layout-compact = Compact keys
preferred-remind-in-channel = When a game waits for you, you are reminded **in its channel**.
preferred-remind-by-dm = When a game waits for you, you are reminded **by DM**.
preferred-remind-never = Reminders are **off**.
preferred-allow-challenges = Anyone **may challenge** you.
preferred-refuse-challenges = **Nobody can challenge** you. You can still challenge others, and accept open challenges.
preferred-move-at-once = Your moves are played **at once**.
preferred-confirm-moves = You **confirm each move** before it is played. A clock runs meanwhile.
preferred-layout-keypad = You move on the **full keypad**, where each point keeps its place.
preferred-layout-compact = You move on **compact keys**: only what you can play, and a slide in one tap.
refused-no-challenges = That person has asked not to be challenged, so nothing was sent. They can still accept an open `/morris challenge`.
button-theme-wood = Wood
preferred-theme-wood = Games that you start, and your own boards, have the **wood** theme.
button-theme-dark = Dark
preferred-theme-dark = Games that you start, and your own boards, have the **dark** theme.
button-theme-contrast = High contrast
preferred-theme-contrast = Games that you start, and your own boards, have the **high-contrast** theme.
