-- People who asked to be forgotten, and have more rows than one transaction may take.
CREATE TABLE unfinished_erasures (user INTEGER PRIMARY KEY) STRICT;
ALTER TABLE erasures DROP COLUMN rewritten;
CREATE INDEX ratings_by_user ON ratings (user);

-- From this page on, the file may hold stale copies of rows. NULL once it has all been cleaned.
ALTER TABLE host ADD COLUMN unclean_from INTEGER;
UPDATE host SET unclean_from = 1;
