-- Reviews are worked out from the moves, so those without reasons are simply made again. One that is
-- being read stays beside a newer edition.
DROP TABLE reviews;
CREATE TABLE reviews (
    game INTEGER NOT NULL,
    edition INTEGER NOT NULL,
    white_accuracy INTEGER,
    black_accuracy INTEGER,
    findings TEXT NOT NULL,
    PRIMARY KEY (game, edition)
) STRICT;

-- Ids follow the order in which a person last worked on their lessons.
CREATE TABLE lessons (
    id INTEGER PRIMARY KEY,
    person INTEGER NOT NULL,
    lesson TEXT NOT NULL,
    parts INTEGER NOT NULL,
    UNIQUE (person, lesson)
) STRICT;

CREATE TABLE mended_mistakes (
    person INTEGER NOT NULL,
    game INTEGER NOT NULL,
    ply INTEGER NOT NULL,
    PRIMARY KEY (person, game, ply)
) STRICT, WITHOUT ROWID;
