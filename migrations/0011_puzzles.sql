-- A person's first attempt at each puzzle, in order. Streaks are worked out from these.
CREATE TABLE puzzle_attempts (
    id INTEGER PRIMARY KEY,
    user INTEGER NOT NULL,
    puzzle INTEGER NOT NULL,
    solved INTEGER NOT NULL,
    UNIQUE (user, puzzle)
) STRICT;
