-- Buttons carry these times, because a restored backup gives out numbers and revisions again.
ALTER TABLE tournaments ADD COLUMN created_at INTEGER NOT NULL DEFAULT 0;
ALTER TABLE games ADD COLUMN offer_made_at INTEGER;
UPDATE games SET offer_made_at = 0 WHERE status != 'over' AND offer_kind IS NOT NULL;

-- A button that can no longer be read is traced by its message.
CREATE INDEX posts_by_message ON posts (message) WHERE message IS NOT NULL;
CREATE INDEX tournament_posts_by_message ON tournament_posts (message) WHERE message IS NOT NULL;

-- Voiding a game used to rate only its own players again, so these servers are rated afresh.
CREATE TABLE servers_to_rate (guild INTEGER PRIMARY KEY) STRICT;
INSERT INTO servers_to_rate
SELECT DISTINCT rated_in FROM games WHERE reason = 'voided' AND rated_in IS NOT NULL;
CREATE INDEX rating_changes_by_pool ON rating_changes (guild, season, variant);
