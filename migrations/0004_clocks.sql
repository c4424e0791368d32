-- The time control as it is typed: 5+3, or 3d.
ALTER TABLE games ADD COLUMN clock TEXT;
ALTER TABLE games ADD COLUMN rated INTEGER NOT NULL DEFAULT 0;
-- What the awaited player has been told during the present wait, and the revision that told them.
ALTER TABLE games ADD COLUMN notice_kind TEXT;
ALTER TABLE games ADD COLUMN notice_revision INTEGER;

-- Milliseconds on the mover's clock after the move.
ALTER TABLE moves ADD COLUMN clock_left INTEGER;
