-- A row that cannot be read holds no channel, and only the code knows which those are.
DROP INDEX one_table_a_channel;
DROP INDEX one_tournament_a_channel;
CREATE INDEX open_tournaments_by_channel ON tournaments (channel) WHERE open;

-- `kind` names the SQL table of the row, and `since` is when it first could not be read.
CREATE TABLE unreadable (
    kind TEXT NOT NULL,
    id INTEGER NOT NULL,
    since REAL NOT NULL,
    PRIMARY KEY (kind, id)
) WITHOUT ROWID;

-- Format 2 wrote over the status of such a game. What else is stored tells what it was.
INSERT INTO unreadable SELECT 'tables', id, since FROM tables WHERE status = 'damaged';
UPDATE tables SET status = CASE
    WHEN id IN (SELECT table_id FROM packed_games) THEN 'over'
    WHEN iif(json_valid(details), json_extract(details, '$.closing'), NULL) IS NOT NULL THEN 'closed'
    WHEN seed IS NULL THEN 'lobby'
    WHEN iif(json_valid(snapshot), json_array_length(snapshot, '$.winners'), 0) THEN 'over'
    ELSE 'playing'
END WHERE status = 'damaged';

-- Each subject's public messages. `key` and `state` are JSON, and `at` is when it was last saved.
CREATE TABLE posts (
    key TEXT PRIMARY KEY,
    guild INTEGER NOT NULL,
    owed INTEGER NOT NULL,
    at REAL NOT NULL,
    state TEXT NOT NULL
) WITHOUT ROWID;
CREATE INDEX owed_posts ON posts (key) WHERE owed;

-- A ping was noted by its step, which is its turn's first or second.
INSERT INTO posts
SELECT json_array('table', id), guild, NOT final, since, json_object(
    'channel', at, 'message', message, 'sheet', json_array(first, last), 'done', final,
    'pings', json(iif(ping IS NULL, '[]', json_array(json_array(at, ping, json_array(
        'turn' || turn || ping_step || '@' || ping_step,
        'turn' || turn || (ping_step - 1) || '@' || ping_step
    ))))),
    'called', json_array(
        'turn' || turn || ping_step, 'turn' || turn || (ping_step - 1),
        'last' || turn || reminded, 'last' || turn || (reminded - 1)
    )
)
FROM (SELECT *, channel AS at, '/' || channel || '/' || table_id || '/' AS turn FROM placements)
JOIN tables ON id = table_id;

INSERT INTO posts
SELECT json_array('tournament', id), guild, NOT final OR pings != '[]', since, json_object(
    'channel', channel, 'message', message, 'sheet', json_array(page, page), 'done', final,
    'pings', json((
        SELECT json_group_array(json_array(channel, value, json_array())) FROM json_each(pings)
    ))
)
FROM tournament_placements JOIN tournaments ON id = tournament;

DROP TABLE placements;
DROP TABLE tournament_placements;

CREATE TRIGGER forget_unreadable_table AFTER DELETE ON tables
BEGIN DELETE FROM unreadable WHERE kind = 'tables' AND id = old.id; END;
CREATE TRIGGER forget_unreadable_tournament AFTER DELETE ON tournaments
BEGIN DELETE FROM unreadable WHERE kind = 'tournaments' AND id = old.id; END;

-- For a rematch, the table that began the series.
ALTER TABLE tables ADD COLUMN evening INTEGER;
CREATE INDEX tables_by_evening ON tables (evening) WHERE evening IS NOT NULL;

-- Whether they played most of their turns themselves.
ALTER TABLE finishes ADD COLUMN own INTEGER NOT NULL DEFAULT 1;

-- Whether they have yet to see a panel, which tells them the aim.
ALTER TABLE players ADD COLUMN newcomer INTEGER NOT NULL DEFAULT 1;
UPDATE players SET newcomer = 0 WHERE last_table IS NOT NULL;

-- The podium's channel is the server's home. `played_at` is when a game there last began or ended.
UPDATE guilds SET settings = json_remove(json_set(
    settings, '$.home', json_extract(settings, '$.podium'),
    '$.home_language', coalesce(json_extract(settings, '$.podium_language'), 'en')
), '$.podium', '$.podium_language') WHERE json_valid(settings);
ALTER TABLE guilds DROP COLUMN podium_day;
ALTER TABLE guilds ADD COLUMN played_at REAL NOT NULL DEFAULT 0;
UPDATE guilds SET played_at = coalesce((SELECT max(at) FROM moments), 0);

-- Those who have asked to be reminded of the daily, and since when.
CREATE TABLE reminders (
    guild INTEGER NOT NULL,
    user INTEGER NOT NULL,
    since REAL NOT NULL,
    PRIMARY KEY (guild, user)
) WITHOUT ROWID;
CREATE INDEX reminders_by_user ON reminders (user);

-- Those who have asked to be called to tables, and their last call. `ignored` counts the days in
-- a row on which they have been called since they last joined a table.
CREATE TABLE callees (
    guild INTEGER NOT NULL,
    user INTEGER NOT NULL,
    table_id INTEGER,
    called_at REAL NOT NULL DEFAULT 0,
    day INTEGER NOT NULL DEFAULT 0,
    ignored INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (guild, user)
) WITHOUT ROWID;
CREATE INDEX callees_by_user ON callees (user);

-- For the list of a person's finished games.
ALTER TABLE sitters ADD COLUMN ended_at REAL;
ALTER TABLE sitters ADD COLUMN place INTEGER;
UPDATE sitters SET ended_at = (SELECT since FROM tables WHERE id = table_id AND status = 'over');
CREATE INDEX finished_games ON sitters (user, ended_at) WHERE ended_at IS NOT NULL;
CREATE INDEX chinchones ON results (user, table_id) WHERE chinchones;

-- The deals of a solo game that was shared, and who has played them. `source` is that game's id.
CREATE TABLE challenges (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    guild INTEGER NOT NULL,
    since REAL NOT NULL,
    source INTEGER NOT NULL,
    details TEXT NOT NULL
);
CREATE TABLE challengers (
    challenge INTEGER NOT NULL REFERENCES challenges ON DELETE CASCADE,
    user INTEGER NOT NULL,
    table_id INTEGER NOT NULL,
    name TEXT NOT NULL,
    username TEXT NOT NULL,
    hinted INTEGER NOT NULL,
    outcome TEXT NOT NULL,
    total INTEGER NOT NULL,
    per_round REAL NOT NULL,
    turns INTEGER NOT NULL,
    PRIMARY KEY (challenge, user)
) WITHOUT ROWID;
CREATE INDEX challengers_by_user ON challengers (user, table_id);

-- The lesson has a new ninth step.
UPDATE players SET lesson = lesson + 1 WHERE lesson > 8;
