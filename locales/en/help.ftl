### Help. The welcome has at most 80 words. A command between backticks becomes one that can be tapped.

help-welcome =
    ## Nine Men's Morris
    Line up three pieces to take one of your opponent's. Leave them with two pieces, or no move, and you win.

    Learn it on the board, play the computer, or challenge this channel. For one friend, use `/morris challenge`. You move by tapping the keys under the board, and every game is saved.

    The grey buttons explain the rest.
button-challenge-anyone = Challenge anyone here
button-help-topic = { $name ->
    [moving] Moving
    [games] Games
    [improving] Improving
    [clubs] Clubs
   *[data] Your data
}
help-moving =
    ## Moving
    Each key has the name of a point in the picture. Tap the point that you want to move to. If several pieces can get there, I ask which. You can also tap the piece first.
    - **Green** keys play at once, **blue** ones only choose, and **red** ones take a piece.
    - Keys that you cannot use show the piece that stands there.
    - ↩ takes back a half-made move, and ⋯ opens your menu.

    The eight keys around ⋯ are the inner square, the corner keys are the board's corners, and the rest lie between them on the same side. If the rows wrap, choose **Compact keys** under ⋯.
    You can also type: `/morris move d6-d5xb4`. `/morris rules` explains the game in a minute.
help-games =
    ## Games
    - `/morris play` starts a game against the computer, here or in a DM.
    - `/morris challenge` invites a friend, with a clock or a rating if you like. So does **Apps › Challenge at morris** on a member's menu.
    - `/morris board` brings your board to the bottom, or shows someone else's. `/morris games` lists the games.
    - `/morris draw`, `/morris resign` and `/morris undo` end a game early or take a move back.
    - `/morris replay` steps through a game, or posts it as a GIF.
    - `/morris preferences` has themes, compact keys and reminders.
help-improving =
    ## Improving
    - `/morris learn` teaches the rules on the board, and then strategy.
    - `/morris puzzle` has a puzzle for each day, many more by theme, and your own mistakes.
    - `/morris hint` suggests a move against the computer.
    - `/morris review` shows the mistakes of a finished game.
    - `/morris analyse` lets you try moves out.
    - `/morris import` brings in a game from elsewhere.
help-clubs =
    ## Clubs
    - `/morris leaderboard` shows this server's ratings, and `/morris stats` a player's card.
    - `/morris-tournament list` shows the tournaments. Organisers start one with `/morris-tournament create`.
    - Admins set up the bot with `/morris-admin settings`.
help-data =
    ## Your data
    I read no chat. I store your id, name, games, ratings, puzzle results, lessons and preferences.
    - `/morris export` gives you a game's record.
    - `/morris forget` erases you.
