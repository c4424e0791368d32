-- Only people who have changed something have a row.
CREATE TABLE preferences (
    user INTEGER PRIMARY KEY,
    reminders TEXT NOT NULL CHECK (reminders IN ('channel', 'dm', 'off')),
    refuses_challenges INTEGER NOT NULL,
    confirms_moves INTEGER NOT NULL
) STRICT;

-- A rematch names the game before it, and each side's half points from the games so far.
ALTER TABLE games ADD COLUMN rematch_of INTEGER;
ALTER TABLE games ADD COLUMN white_half_points INTEGER;
ALTER TABLE games ADD COLUMN black_half_points INTEGER;
CREATE INDEX games_by_rematch ON games (rematch_of) WHERE rematch_of IS NOT NULL;
