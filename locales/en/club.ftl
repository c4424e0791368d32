### Club life: seasons, the bot's one channel, the daily puzzle, the list of bans, and exports.

command-morris-admin-end-all = End all of one member's games and challenges in this server
command-morris-admin-bans = List who is banned from playing
command-morris-admin-season = Start a new season of ratings, and keep the old table
command-morris-admin-export = Get this server's public games as a file
option-admin-channel = Keep my public posts to this channel and its threads
option-admin-any-channel = Let me post in any channel again
option-admin-daily-puzzle = Post each day's puzzle here, or in my one channel if I have one
option-admin-loses = The member loses each game (default: the games are void)
option-admin-after = Only games with a higher number than this
option-season = An earlier season's number (default: the current one)

## One channel

settings-channel = Public posts: **only in** { $channel }
settings-channel-needs = -# I cannot check that channel from here: I need View Channel, Send Messages and Attach Files there.
settings-any-channel = Public posts: **in any channel**
note-elsewhere = -# Only you can see this: this server keeps my public posts to { $channel }.
refused-elsewhere = This server keeps my public posts to { $channel }. Please do that there.

## The daily puzzle

settings-puzzle = Daily puzzle: **posted in** { $channel }, at midnight UTC
settings-no-puzzle = Daily puzzle: **not posted**
puzzle-title-daily = 🧩 **Daily puzzle** (no. { $number }) · { $difficulty }
puzzle-button-solve = Solve it privately

## Seasons

season-question = End season { $number } and start the next? Everyone's rating here starts afresh, and games that are being played count for the new season. The old table is kept. This cannot be undone.
season-begun = Season { $number } has begun. `/morris leaderboard season:{ $last }` shows the old table.
season-kept = Season { $number } goes on.
season-current = Season { $number }. The `season` option shows earlier ones.
season-past = Season { $number }, which ended on { $when }.
season-empty = Nobody finished a rated game in it.
season-unknown = There is no such season: this server is in season { $number }.

## Bans, ending games and exports

bans-title = { $count ->
    [0] Nobody is banned from playing here.
   *[other] **Banned from playing here: { $count }**
}
bans-forgotten = Not named, because they asked to be forgotten: { $count }. `unban` still works for them.
ended-none = { $member } has no game or challenge going on in this server.
ended-as-void = The games of { $member } here are void, and their challenges cancelled: { $games }.
ended-as-losses = { $member } loses their games here, and their challenges are cancelled: { $games }.
export-games = { $games ->
    [0] There are no games to export.
   *[other] Games in this file: { $games }.
}
export-rest = No more fit in one file. `/morris-admin export after:{ $number }` gives the next ones.
file-not-sent = Discord did not take the file. Try again in a channel where I have Attach Files.
