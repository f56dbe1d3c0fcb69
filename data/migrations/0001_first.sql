-- Times are Unix seconds, days are ordinals of the proleptic Gregorian calendar, and server 0
-- stands for direct messages. A `merit` puts a board in order, lowest first.

CREATE TABLE tables (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    kind TEXT NOT NULL,
    status TEXT NOT NULL,
    guild INTEGER NOT NULL,
    channel INTEGER NOT NULL,
    parent INTEGER,
    day INTEGER,
    since REAL NOT NULL,
    rules TEXT NOT NULL,
    details TEXT NOT NULL,
    seed TEXT,
    moves TEXT,
    snapshot TEXT
);
CREATE UNIQUE INDEX one_table_a_channel ON tables (channel)
    WHERE kind = 'table' AND status IN ('lobby', 'playing', 'paused');
CREATE INDEX tables_by_status ON tables (status, kind, since);
CREATE INDEX tables_by_guild ON tables (guild);

CREATE TABLE sitters (
    user INTEGER NOT NULL,
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    PRIMARY KEY (user, table_id)
) WITHOUT ROWID;
CREATE INDEX sitters_by_table ON sitters (table_id);

CREATE TABLE players (
    user INTEGER PRIMARY KEY,
    language TEXT,
    last_table INTEGER,
    streak INTEGER NOT NULL DEFAULT 0,
    best_streak INTEGER NOT NULL DEFAULT 0,
    last_day INTEGER NOT NULL DEFAULT 0
);

CREATE TABLE guilds (
    guild INTEGER PRIMARY KEY,
    settings TEXT NOT NULL DEFAULT '{}',
    podium_day INTEGER NOT NULL DEFAULT 0,
    left_at REAL
);

CREATE TABLE members (
    guild INTEGER NOT NULL,
    user INTEGER NOT NULL,
    name TEXT NOT NULL,
    PRIMARY KEY (guild, user)
) WITHOUT ROWID;
CREATE INDEX members_by_user ON members (user);

CREATE TABLE results (
    user INTEGER NOT NULL,
    table_id INTEGER NOT NULL,
    guild INTEGER NOT NULL,
    month TEXT NOT NULL,
    counted INTEGER NOT NULL,
    place INTEGER NOT NULL,
    won INTEGER NOT NULL,
    rounds INTEGER NOT NULL,
    points INTEGER NOT NULL,
    cuts INTEGER NOT NULL,
    cleans INTEGER NOT NULL,
    chinchones INTEGER NOT NULL,
    PRIMARY KEY (user, table_id)
) WITHOUT ROWID;
CREATE INDEX results_by_guild ON results (guild);

-- Running sums of the counted results; `period` is a month (2026-12) or 'all'.
CREATE TABLE totals (
    guild INTEGER NOT NULL,
    period TEXT NOT NULL,
    user INTEGER NOT NULL,
    games INTEGER NOT NULL,
    wins INTEGER NOT NULL,
    rounds INTEGER NOT NULL,
    points INTEGER NOT NULL,
    cuts INTEGER NOT NULL,
    cleans INTEGER NOT NULL,
    chinchones INTEGER NOT NULL,
    merit INTEGER NOT NULL,
    PRIMARY KEY (guild, period, user)
) WITHOUT ROWID;
CREATE INDEX totals_by_merit ON totals (guild, period, merit);
CREATE INDEX totals_by_user ON totals (user);

CREATE TABLE ratings (
    guild INTEGER NOT NULL,
    user INTEGER NOT NULL,
    mu REAL NOT NULL,
    sigma REAL NOT NULL,
    score INTEGER NOT NULL,
    games INTEGER NOT NULL,
    merit INTEGER NOT NULL,
    PRIMARY KEY (guild, user)
) WITHOUT ROWID;
CREATE INDEX ratings_by_merit ON ratings (guild, merit);
CREATE INDEX ratings_by_user ON ratings (user);

CREATE TABLE secrets (name TEXT PRIMARY KEY, value TEXT NOT NULL) WITHOUT ROWID;

CREATE TABLE days (day INTEGER PRIMARY KEY, seed TEXT NOT NULL, par TEXT);

CREATE TABLE attempts (
    day INTEGER NOT NULL,
    user INTEGER NOT NULL,
    table_id INTEGER NOT NULL,
    merit INTEGER NOT NULL,
    outcome TEXT NOT NULL,
    total INTEGER NOT NULL,
    per_round REAL NOT NULL,
    turns INTEGER NOT NULL,
    PRIMARY KEY (day, user)
) WITHOUT ROWID;
CREATE INDEX attempts_by_merit ON attempts (day, merit);
CREATE INDEX attempts_by_user ON attempts (user);

-- Keyed hashes of those who were forgotten after playing a day that is still open.
CREATE TABLE spent (day INTEGER NOT NULL, mark TEXT NOT NULL, PRIMARY KEY (day, mark)) WITHOUT ROWID;

CREATE TABLE shares (
    user INTEGER NOT NULL,
    day INTEGER NOT NULL,
    channel INTEGER NOT NULL,
    guild INTEGER NOT NULL,
    PRIMARY KEY (user, day, channel)
) WITHOUT ROWID;
