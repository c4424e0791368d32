-- A game or a tournament keeps the theme that its starter had.
ALTER TABLE preferences ADD COLUMN theme TEXT NOT NULL DEFAULT 'wood';
ALTER TABLE games ADD COLUMN theme TEXT NOT NULL DEFAULT 'wood';
ALTER TABLE tournaments ADD COLUMN theme TEXT NOT NULL DEFAULT 'wood';
