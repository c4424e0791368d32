-- A game against the computer that only its player sees.
ALTER TABLE games ADD COLUMN private INTEGER NOT NULL DEFAULT 0;
-- A limit held the game back: a challenge does not ping, and a game is private unasked.
ALTER TABLE games ADD COLUMN quiet INTEGER NOT NULL DEFAULT 0;
-- A rated game that was too short to change the ratings.
ALTER TABLE games ADD COLUMN rating_waived INTEGER NOT NULL DEFAULT 0;
-- Whether any message of the game is known to have reached chat.
ALTER TABLE games ADD COLUMN seen INTEGER NOT NULL DEFAULT 1;
UPDATE games SET seen = 0
WHERE status != 'over' AND NOT EXISTS (SELECT 1 FROM posts WHERE game = id AND shown > 0);

-- What this side is pinged about, having not been there to see it.
ALTER TABLE seats ADD COLUMN alert TEXT;
-- This side had a hint or took a move back. Only an undo puts the step ahead of the moves.
ALTER TABLE seats ADD COLUMN assisted INTEGER NOT NULL DEFAULT 0;
UPDATE seats SET assisted = 1
WHERE level IS NULL AND game IN (
    SELECT id FROM seats AS computer JOIN games ON id = computer.game
    WHERE computer.level IS NOT NULL
      AND step > (SELECT ifnull(max(ply), 0) FROM moves WHERE moves.game = id));

-- The game's step when the move was chosen.
ALTER TABLE moves ADD COLUMN step INTEGER;

ALTER TABLE preferences ADD COLUMN layout TEXT NOT NULL DEFAULT 'keypad';

-- One row for each recent use of something that is limited. A keyed hash stands for who used it,
-- so the row can outlast `/morris forget`.
CREATE TABLE throttles (
    seal BLOB NOT NULL,
    expires_at INTEGER NOT NULL
) STRICT;
CREATE INDEX throttles_by_seal ON throttles (seal, expires_at);
CREATE INDEX throttles_by_age ON throttles (expires_at);
