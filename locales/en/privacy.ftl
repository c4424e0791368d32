### Being forgotten, and playing where the bot is not a member.

command-morris-forget = Erase what I have stored about you
player-former = a former player
forget-question =
    Erase your id, name, ratings and preferences, in every server? This cannot be undone.
    { $open ->
        [0] You have no game going on.
        [one] Your open game or challenge ends: a game counts as resigned.
       *[other] Your { $open } open games and challenges end: games count as resigned.
    } Your opponents keep their games, against "a former player". A server's ban stays in force.
forget-cancelled = Nothing was erased.
forget-done = Your id, name, ratings and preferences are erased. Older messages in chat, and my host's backups, stay as they are.
forget-nearly-done = I am erasing your id, name, ratings and preferences. It is taking a while, and I will go on by myself until their last traces are gone. Older messages in chat, and my host's backups, stay as they are.

note-no-reminders = -# I am not a member here, so reminders cannot come in this channel. `/morris games` shows whose turn it is.
refused-unseen-challenge = Discord shows my answers here only to you, so the other person cannot see a challenge. Challenge them in your DM with them, or in a server that has added me. `/morris play` works here.
refused-rated-without-bot = Ratings belong to a server that has added me, so a game here cannot be rated. Leave out `rated` for a casual one.
refused-unsolved = Perfect never loses, because it looks its moves up in the solution of the whole game. My host has not built that solution, or it is not ready, so I cannot play Perfect here. Expert is my strongest level without it.
button-play-expert = Play Expert
