-- From here on `rounds` is what was asked for, and only a Swiss has it.
UPDATE tournaments SET rounds = NULL WHERE format = 'round-robin';
ALTER TABLE tournaments ADD COLUMN double INTEGER NOT NULL DEFAULT 0;
ALTER TABLE tournaments ADD COLUMN private INTEGER NOT NULL DEFAULT 0;
-- Only a channel in which the bot could open threads is known to be no private thread. For any other,
-- the next request from there tells.
UPDATE tournaments SET private = 1
WHERE id NOT IN (SELECT tournament FROM posts WHERE tournament IS NOT NULL AND can_open_thread);
ALTER TABLE tournaments ADD COLUMN paused INTEGER NOT NULL DEFAULT 0;
ALTER TABLE tournaments ADD COLUMN channel_gone INTEGER NOT NULL DEFAULT 0;
-- How many entrants there were when the set start drew near.
ALTER TABLE tournaments ADD COLUMN reminded INTEGER;
-- An arena's end in uptime and by the calendar, or while its minutes stand the milliseconds left.
ALTER TABLE tournaments ADD COLUMN closes_at_uptime INTEGER;
ALTER TABLE tournaments ADD COLUMN closes_at INTEGER;
ALTER TABLE tournaments ADD COLUMN time_left INTEGER;
UPDATE tournaments SET time_left = max(0, starts_at + 60000 * minutes - 1000 * unixepoch())
WHERE format = 'arena' AND stage IN ('running', 'closing');
UPDATE tournaments SET wake_at = 0 WHERE stage != 'over';
CREATE INDEX running_arenas ON tournaments (id) WHERE stage = 'running' AND format = 'arena';

ALTER TABLE pairings ADD COLUMN moves INTEGER NOT NULL DEFAULT 0;
ALTER TABLE pairings ADD COLUMN obstacle TEXT;
UPDATE pairings SET moves = (SELECT count(*) FROM moves WHERE moves.game = pairings.game)
WHERE reason IS NOT NULL;
CREATE INDEX pairings_by_game ON pairings (game);

-- From here on a former player keeps their row, with person 0.
ALTER TABLE entrants ADD COLUMN absences INTEGER NOT NULL DEFAULT 0;
UPDATE entrants SET absences = (
    SELECT count(*) FROM pairings
    WHERE tournament = entrants.tournament AND reason = 'no-show'
        AND iif(winner = 'white', black, white) = seed)
WHERE tournament IN (SELECT id FROM tournaments WHERE stage != 'over');

-- Keeps someone who was removed and then erased out of a tournament, until it ends.
CREATE TABLE hashed_removals (
    tournament INTEGER NOT NULL REFERENCES tournaments,
    hash BLOB NOT NULL,
    PRIMARY KEY (tournament, hash)
) STRICT, WITHOUT ROWID;

ALTER TABLE seats ADD COLUMN checked_in INTEGER NOT NULL DEFAULT 0;
ALTER TABLE posts ADD COLUMN reposts INTEGER NOT NULL DEFAULT 0;

-- The ratings that have yet to be worked out again, from the entry `first` on.
CREATE TABLE pools_to_rate (
    guild INTEGER NOT NULL,
    season INTEGER NOT NULL,
    variant TEXT NOT NULL,
    first INTEGER NOT NULL,
    PRIMARY KEY (guild, season, variant)
) STRICT, WITHOUT ROWID;
INSERT INTO pools_to_rate
SELECT DISTINCT guild, season, variant, 0 FROM servers_to_rate CROSS JOIN rating_changes USING (guild);
DROP TABLE servers_to_rate;
