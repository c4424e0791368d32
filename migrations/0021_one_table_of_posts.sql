-- The messages in chat that follow a game or a tournament, and how each can be reached.
CREATE TABLE all_posts (
    game INTEGER REFERENCES games ON DELETE CASCADE,
    tournament INTEGER REFERENCES tournaments,
    role TEXT NOT NULL,
    subject INTEGER NOT NULL,
    channel INTEGER NOT NULL,
    message INTEGER,
    locale TEXT,
    token TEXT,
    token_expires_at INTEGER,
    token_is_original INTEGER,
    can_see INTEGER NOT NULL,
    can_send INTEGER NOT NULL,
    can_attach INTEGER NOT NULL,
    can_open_thread INTEGER NOT NULL,
    channel_gone INTEGER NOT NULL,
    state TEXT NOT NULL CHECK (state IN ('unsent', 'in-doubt', 'shown')),
    -- The one that it shows, in the state 'shown'.
    revision INTEGER,
    failures INTEGER NOT NULL,
    CHECK ((game IS NULL) != (tournament IS NULL))
) STRICT;

INSERT INTO all_posts
SELECT game, tournament,
    iif(role = 'retired' AND message IS NOT subject, 'next-board', role),
    subject, channel, message, locale, token, token_expires_at, token_is_original,
    can_see, can_send, can_attach, can_open_thread, channel_gone,
    iif(shown = 0, 'unsent', 'shown'), nullif(shown, 0), failures
FROM (SELECT game, NULL AS tournament, role, subject, channel, message, locale, token,
          token_expires_at, token_is_original, can_see, can_send, can_attach, can_open_thread,
          channel_gone, shown, failures
      FROM posts
      UNION ALL
      SELECT NULL, tournament, role, subject, channel, message, locale, token,
          token_expires_at, token_is_original, can_see, can_send, can_attach, can_open_thread,
          channel_gone, shown, failures
      FROM tournament_posts);

DROP TABLE posts;
DROP TABLE tournament_posts;
ALTER TABLE all_posts RENAME TO posts;
CREATE INDEX posts_by_game ON posts (game) WHERE game IS NOT NULL;
CREATE INDEX posts_by_tournament ON posts (tournament) WHERE tournament IS NOT NULL;
CREATE INDEX posts_by_message ON posts (message) WHERE message IS NOT NULL;
