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

-- `since` is when it ended, once it has.
CREATE TABLE tournaments (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    guild INTEGER NOT NULL,
    channel INTEGER NOT NULL,
    parent INTEGER,
    open INTEGER NOT NULL,
    since REAL NOT NULL,
    version INTEGER NOT NULL DEFAULT 0,
    details TEXT NOT NULL
);
CREATE UNIQUE INDEX one_tournament_a_channel ON tournaments (channel) WHERE open;

-- A key's columns come first and in order, or SQLite 3.40's own check calls the file damaged.
CREATE TABLE entrants (
    tournament INTEGER NOT NULL REFERENCES tournaments ON DELETE CASCADE,
    user INTEGER NOT NULL,
    PRIMARY KEY (tournament, user)
) WITHOUT ROWID;
CREATE INDEX entrants_by_user ON entrants (user);

CREATE TABLE finishes (
    tournament INTEGER NOT NULL REFERENCES tournaments ON DELETE CASCADE,
    stage INTEGER NOT NULL,
    user INTEGER NOT NULL,
    table_number INTEGER NOT NULL,
    points REAL NOT NULL,
    card_points INTEGER NOT NULL,
    rounds INTEGER NOT NULL,
    played INTEGER NOT NULL,
    PRIMARY KEY (tournament, stage, user)
) WITHOUT ROWID;
CREATE INDEX finishes_by_user ON finishes (user);

CREATE TABLE tournament_placements (
    tournament INTEGER PRIMARY KEY REFERENCES tournaments ON DELETE CASCADE,
    message INTEGER,
    page INTEGER NOT NULL DEFAULT 0,
    final INTEGER NOT NULL DEFAULT 0,
    pings TEXT NOT NULL DEFAULT '[]'
);

-- Finished seasons and tournaments. `event` is a month or a tournament's id.
CREATE TABLE events (
    guild INTEGER NOT NULL,
    event TEXT NOT NULL,
    kind TEXT NOT NULL,
    day INTEGER NOT NULL,
    PRIMARY KEY (guild, event)
) WITHOUT ROWID;

CREATE TABLE placings (
    guild INTEGER NOT NULL,
    event TEXT NOT NULL,
    user INTEGER NOT NULL,
    place INTEGER NOT NULL,
    points REAL NOT NULL,
    games INTEGER NOT NULL,
    PRIMARY KEY (guild, event, user)
) WITHOUT ROWID;
CREATE INDEX placings_by_user ON placings (user);

-- The seasons that are not over yet: each game's points, and each person's best twenty summed.
CREATE TABLE season_games (
    guild INTEGER NOT NULL,
    month TEXT NOT NULL,
    user INTEGER NOT NULL,
    table_id INTEGER NOT NULL,
    points INTEGER NOT NULL,
    PRIMARY KEY (guild, month, user, table_id)
) WITHOUT ROWID;
CREATE INDEX season_games_by_user ON season_games (user);

CREATE TABLE seasons (
    guild INTEGER NOT NULL,
    month TEXT NOT NULL,
    user INTEGER NOT NULL,
    points INTEGER NOT NULL,
    games INTEGER NOT NULL,
    merit INTEGER NOT NULL,
    PRIMARY KEY (guild, month, user)
) WITHOUT ROWID;
CREATE INDEX seasons_by_merit ON seasons (guild, month, merit);
CREATE INDEX seasons_by_user ON seasons (user);

-- Why somebody is off their server's boards: 'left' or 'removed'.
ALTER TABLE members ADD off TEXT;
CREATE INDEX off_the_boards ON members (guild) WHERE off IS NOT NULL;

-- Null until it is worked out, and -1 for a game that has none.
ALTER TABLE results ADD accuracy INTEGER;

-- The last day on which a daily would still extend the streak.
ALTER TABLE players ADD alive_until INTEGER NOT NULL DEFAULT 0;
UPDATE players SET alive_until = last_day + 2 WHERE last_day;

-- An ended game's details, moves and snapshot, a line each, compressed with zlib. They are kept
-- apart and in the order of their ending, since rows that shrink in place leave pages half empty.
CREATE TABLE packed_games (
    table_id INTEGER NOT NULL UNIQUE REFERENCES tables ON DELETE CASCADE,
    packed BLOB NOT NULL
);
