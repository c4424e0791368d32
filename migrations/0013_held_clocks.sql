-- The board has changed and is not in chat yet, so the clock of the person to move stands.
ALTER TABLE games ADD COLUMN clock_held INTEGER NOT NULL DEFAULT 0;

-- While any game runs on a clock in minutes, the bot keeps checking that Discord can reach it.
CREATE INDEX games_on_short_clocks ON games (id) WHERE status = 'live' AND instr(clock, '+');
