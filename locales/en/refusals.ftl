### Why something was not done. Each is shown privately.

refused-no-such-game = There is no game with that number here. `/morris games` lists the ones you can see.
refused-not-a-game-number = That is not a game's number. Write 12 or #12, or pick a suggestion.
refused-not-a-player = You are not playing in this game. Start your own with `/morris play` or `/morris challenge`.
refused-not-your-turn = It is not your turn.
refused-stale = The game has moved on since then, so nothing was done. Look at the board and try again.
refused-not-begun = That challenge has not been accepted yet.
refused-game-over = This game is over.
refused-self-challenge = You cannot challenge yourself. To practise, use `/morris play`.
refused-this-bot = To play against me, use `/morris play`.
refused-bot = Bots cannot accept a challenge. Pick a person, or use `/morris play`.
refused-alone-in-dm = Nobody else can see a challenge in this DM. Challenge them in a server, or use `/morris play`.
refused-already-challenged = That challenge is already open, as #{ $game }. `/morris games` links to it.
refused-too-many-games = You have reached the limit of games and open challenges, which is { $most }. Finish or withdraw one first: `/morris games` lists them.
refused-too-many-challenges = The limit is { $most ->
    [one] one challenge
   *[other] { $most } challenges
    } a minute. Please wait a moment.
refused-own-challenge = You cannot accept your own challenge.
refused-not-your-challenge = This challenge is for someone else. Make your own with `/morris challenge`.
refused-open-to-all = This challenge is open to everyone, so there is nothing for you to decline.
refused-not-the-challenger = Only the challenger can withdraw this challenge.
refused-challenge-closed = This challenge is no longer open.
refused-offer-open = Your offer is still open.
refused-one-offer-per-move = You get one offer per move. Try again after the next one.
refused-own-offer = This is your own offer: your opponent answers it.
refused-offer-closed = This offer is no longer open.

## Failures

unknown-command = I do not know that command. Restart Discord to refresh its list, or try `/morris help`.
not-saved = That was not saved, because I cannot write to my database just now. The game is as it was: please try again in a moment.
not-read = I cannot read that from my database just now. If this goes on, tell whoever hosts me.
not-shown = Discord did not take my answer. `/morris board` shows how the game stands.
failed = Something went wrong on my side. `/morris board` shows how the game stands.
outdated-button = That button is out of date, so nothing was done. `/morris board` shows your game with fresh ones.
outdated-renewed = That button was out of date, so nothing was done. The message has fresh ones now: please tap again.
refused-double-start = A game has just been started from this message, so this tap started no second one.
unreadable-options = I could not read that command's options. Restart Discord to refresh its list of commands, then try again.
