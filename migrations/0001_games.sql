-- Times are Unix milliseconds. Discord's ids are stored with their bits as signed integers.

-- "MRRS": tells our files from other programs' databases.
PRAGMA application_id = 1297240659;

CREATE TABLE games (
    -- AUTOINCREMENT, so that an old button never meets a reused number.
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    guild INTEGER,
    channel INTEGER NOT NULL,
    locale TEXT NOT NULL,
    variant TEXT NOT NULL DEFAULT 'nine',
    seed INTEGER NOT NULL,
    host TEXT NOT NULL,
    by_lot INTEGER NOT NULL,
    status TEXT NOT NULL CHECK (status IN ('challenge', 'live', 'over')),
    winner TEXT,
    reason TEXT,
    offer_kind TEXT,
    offer_by TEXT,
    offer_revision INTEGER,
    step INTEGER NOT NULL,
    revision INTEGER NOT NULL,
    board_revision INTEGER NOT NULL,
    created_at INTEGER NOT NULL,
    active_at INTEGER NOT NULL,
    -- When the game next needs attention, and when its messages in chat do.
    wake_at INTEGER,
    paint_at INTEGER
) STRICT;
CREATE INDEX games_open_by_channel ON games (channel) WHERE status != 'over';
CREATE INDEX games_to_wake ON games (wake_at) WHERE wake_at IS NOT NULL;
CREATE INDEX games_to_paint ON games (paint_at) WHERE paint_at IS NOT NULL;

CREATE TABLE seats (
    game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    color TEXT NOT NULL CHECK (color IN ('white', 'black')),
    user INTEGER,
    name TEXT,
    level TEXT,
    draw_offered_at INTEGER,
    -- Repeats the game's status, so that one index finds a person's unfinished games.
    open INTEGER NOT NULL,
    PRIMARY KEY (game, color)
) STRICT, WITHOUT ROWID;
CREATE INDEX seats_by_user ON seats (user, open, game) WHERE user IS NOT NULL;

CREATE TABLE moves (
    game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    ply INTEGER NOT NULL,
    notation TEXT NOT NULL,
    played_at INTEGER NOT NULL,
    PRIMARY KEY (game, ply)
) STRICT, WITHOUT ROWID;

-- The messages in chat that follow a game, and how each can be reached.
CREATE TABLE posts (
    game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    role TEXT NOT NULL,
    subject INTEGER NOT NULL,
    channel INTEGER NOT NULL,
    message INTEGER,
    locale TEXT,
    token TEXT,
    token_expires_at INTEGER,
    token_is_original INTEGER,
    can_see INTEGER NOT NULL,
    can_send INTEGER NOT NULL,
    can_attach INTEGER NOT NULL,
    channel_gone INTEGER NOT NULL,
    shown INTEGER NOT NULL,
    failures INTEGER NOT NULL,
    PRIMARY KEY (game, role, subject)
) STRICT, WITHOUT ROWID;

-- Recent commands that changed something, in case Discord delivers one again.
CREATE TABLE handled (
    interaction INTEGER PRIMARY KEY,
    handled_at INTEGER NOT NULL
) STRICT;
CREATE INDEX handled_by_age ON handled (handled_at);
