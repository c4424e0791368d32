### `/morris-admin`, and what players see of it.

command-morris-admin = Run Nine Men's Morris in this server
command-morris-admin-settings = Show or change this server's settings
command-morris-admin-end = Give a game a result, correct one, or void it
command-morris-admin-ban = Keep a member from playing in this server
command-morris-admin-unban = Let a banned member play again
option-admin-threads = Give each new game a thread of its own
option-admin-rated = Allow rated games
option-admin-game = The game's number
option-admin-result = How it ends (default: Void, which also undoes its rating change)
option-admin-member = The member

## Settings

settings-title = **Settings for this server**
settings-threads-on = A thread per game: **on**
settings-threads-off = A thread per game: **off**
settings-rated-on = Rated games: **allowed**
settings-rated-off = Rated games: **not allowed**
settings-language = Boards are in: **{ $language }**
settings-language-automatic = Boards are in **the language of whoever starts the game**, or in a Community server in its language.
option-admin-language = The language of boards (Automatic: the starter's, or a Community server's own)
settings-threads-lack = ⚠️ In this channel I lack: { $permissions }. Until that is granted, games here stay in the channel.
line-thread = Board: { $thread }

## Ending games

end-awarded = 🏆 **{ $side } wins:** { $winner }, by an admin's decision.
end-ruled-draw = 🤝 **Draw** by an admin's decision.
challenge-cancelled = Challenge #{ $game } from { $host } was cancelled by an admin, with no result.
refused-already-void = This game is void already.
refused-only-voidable = A finished game against the computer cannot be given another result. Leave out `result` to void it.
refused-same-result = This game has that result already.
ruling-question = This game is over. { $result ->
    [white] Change its result to **White wins**?
    [black] Change its result to **Black wins**?
    [draw] Change its result to a **draw**?
   *[void] **Void** it, so that it counts for nothing?
} Ratings and standings follow, but games that have been paired since then stay.

## Bans

banned = { $member } can no longer play in this server. `/morris-admin unban` lifts the ban.
banned-already = { $member } is already banned from playing in this server.
banned-live-games = Their live games here stay open: { $games }. They can resign but not move, so their time will run out. `/morris-admin end` ends a game now.
unbanned = { $member } can play in this server again.
unbanned-already = { $member } is not banned from playing in this server.
refused-not-an-admin = This command needs the Manage Server permission, in a server.
refused-ban-bot = Bots cannot play, so there is nothing to ban.
refused-banned = An admin has banned you from playing and posting in the server that this concerns. You can still resign your games there.
refused-opponent-banned = Your opponent cannot play in this server.
refused-rated-not-allowed = This server does not allow rated games. A challenge without `rated` will work.
