ALTER TABLE tables ADD version INTEGER NOT NULL DEFAULT 0;

CREATE TABLE placements (
    table_id INTEGER PRIMARY KEY REFERENCES tables ON DELETE CASCADE,
    channel INTEGER NOT NULL,
    message INTEGER,
    first INTEGER NOT NULL,
    last INTEGER NOT NULL,
    ping INTEGER,
    ping_step INTEGER NOT NULL,
    final INTEGER NOT NULL,
    reminded INTEGER NOT NULL
);
-- A row that cannot be read must not keep the others from opening.
INSERT OR IGNORE INTO placements
SELECT id, channel, json_extract(details, '$.post.message'),
    json_extract(details, '$.post.first'), json_extract(details, '$.post.last'),
    json_extract(details, '$.post.ping'), json_extract(details, '$.post.ping_step'),
    json_extract(details, '$.post.final'), -1
FROM tables WHERE kind = 'table' AND json_valid(details);

-- A paused table does not hold its channel.
DROP INDEX one_table_a_channel;
CREATE UNIQUE INDEX one_table_a_channel ON tables (channel)
    WHERE kind = 'table' AND status IN ('lobby', 'playing');
CREATE INDEX open_tables_by_channel ON tables (channel)
    WHERE kind = 'table' AND status IN ('lobby', 'playing', 'paused');

-- Whoever had taken a hint was told that their game would count for nothing.
UPDATE tables SET details = json_set(details, '$.counted', json('false'))
WHERE status = 'playing' AND iif(json_valid(details), json_extract(details, '$.hinted'), 0);

ALTER TABLE members ADD username TEXT NOT NULL DEFAULT '';

CREATE TABLE moments (name TEXT PRIMARY KEY, at REAL NOT NULL) WITHOUT ROWID;
INSERT INTO moments SELECT 'trusted', max(since) FROM tables GROUP BY 'all';

-- Counted solo deals that were seen and swapped away. `cards` names what they were dealt from.
CREATE TABLE waiting_deals (
    user INTEGER NOT NULL,
    cards TEXT NOT NULL,
    seed TEXT NOT NULL,
    fresh INTEGER NOT NULL,
    PRIMARY KEY (user, cards)
) WITHOUT ROWID;

-- What they last chose for a solo game, as JSON, and how far they have got in the lesson.
ALTER TABLE players ADD solo TEXT;
ALTER TABLE players ADD lesson INTEGER NOT NULL DEFAULT 0;

-- Keyed hashes of things that were done, such as an invitation, and may not be repeated yet.
CREATE TABLE cooldowns (mark TEXT NOT NULL, until REAL NOT NULL);
CREATE INDEX cooldowns_by_mark ON cooldowns (mark);

-- The tally of a chat that the bot is not in. `at` is when that chat last finished a game.
CREATE TABLE chat_wins (
    channel INTEGER NOT NULL,
    user INTEGER NOT NULL,
    name TEXT NOT NULL,
    username TEXT NOT NULL,
    wins INTEGER NOT NULL,
    at REAL NOT NULL,
    PRIMARY KEY (channel, user)
) WITHOUT ROWID;
CREATE INDEX chat_wins_by_user ON chat_wins (user);

ALTER TABLE guilds ADD greeted INTEGER NOT NULL DEFAULT 0;
