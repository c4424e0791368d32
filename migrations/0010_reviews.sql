-- A finished game's evaluations and mistakes, as JSON. It names nobody.
CREATE TABLE reviews (
    game INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE,
    findings TEXT NOT NULL
) STRICT;
