-- For a game in a public thread, the channel whose games its players can watch from there.
ALTER TABLE games ADD COLUMN parent INTEGER;
