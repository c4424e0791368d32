-- A level may now be 'beginner' or a step such as 'step-7'.

-- Null for the empty board.
ALTER TABLE games ADD COLUMN start TEXT;

-- A person's footing with Adaptive after each game that counted, in hundredths of a step.
CREATE TABLE footings (
    id INTEGER PRIMARY KEY,
    game INTEGER NOT NULL UNIQUE REFERENCES games ON DELETE CASCADE,
    user INTEGER NOT NULL,
    rating INTEGER NOT NULL,
    stride INTEGER NOT NULL
) STRICT;
CREATE INDEX footings_by_user ON footings (user);
