-- Timers run on uptime: milliseconds during which players could reach the bot.
-- From here on games.wake_at is in uptime too.
ALTER TABLE games ADD COLUMN waiting_since INTEGER NOT NULL DEFAULT 0;

-- One row.
CREATE TABLE host (
    uptime INTEGER NOT NULL,
    -- The settings that every wake_at was worked out with.
    timers TEXT NOT NULL
) STRICT;
INSERT INTO host VALUES (0, '');
