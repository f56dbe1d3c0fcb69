-- A database of format 2. Once that is released, this file is never edited.
PRAGMA application_id = 1130916206;
PRAGMA user_version = 2;
BEGIN TRANSACTION;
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
INSERT INTO "attempts" VALUES(739617,1456074443980800023,2,20114750000016,'lost',59,14.75,16);
INSERT INTO "attempts" VALUES(739617,1456074443980800024,3,30100000000000,'unfinished',0,0.0,0);
CREATE TABLE chat_wins (
    channel INTEGER NOT NULL,
    user INTEGER NOT NULL,
    name TEXT NOT NULL,
    username TEXT NOT NULL,
    wins INTEGER NOT NULL,
    at REAL NOT NULL,
    PRIMARY KEY (channel, user)
) WITHOUT ROWID;
CREATE TABLE cooldowns (mark TEXT NOT NULL, until REAL NOT NULL);
CREATE TABLE days (day INTEGER PRIMARY KEY, seed TEXT NOT NULL, par TEXT);
INSERT INTO "days" VALUES(739617,'89aa7dbcaa694dc8fd25971418d967b0','["lost", 87, 12.428571428571429, 25]');
CREATE TABLE entrants (
    tournament INTEGER NOT NULL REFERENCES tournaments ON DELETE CASCADE,
    user INTEGER NOT NULL,
    PRIMARY KEY (tournament, user)
) WITHOUT ROWID;
CREATE TABLE events (
    guild INTEGER NOT NULL,
    event TEXT NOT NULL,
    kind TEXT NOT NULL,
    day INTEGER NOT NULL,
    PRIMARY KEY (guild, event)
) WITHOUT ROWID;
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
CREATE TABLE guilds (
    guild INTEGER PRIMARY KEY,
    settings TEXT NOT NULL DEFAULT '{}',
    podium_day INTEGER NOT NULL DEFAULT 0,
    left_at REAL
, greeted INTEGER NOT NULL DEFAULT 0);
INSERT INTO "guilds" VALUES(1456074443980800019,'{"turn_time":300,"level":"normal","language":null,"rules":{"pack":40,"wilds":"none","conga":false,"limit":100,"cut_max":3,"figures_ten":false,"lay_off_on_clean":true},"channels":[],"podium":null,"podium_language":"en"}',0,NULL,0);
CREATE TABLE members (
    guild INTEGER NOT NULL,
    user INTEGER NOT NULL,
    name TEXT NOT NULL, username TEXT NOT NULL DEFAULT '', off TEXT,
    PRIMARY KEY (guild, user)
) WITHOUT ROWID;
INSERT INTO "members" VALUES(1456074443980800019,1456074443980800023,'Ana','',NULL);
INSERT INTO "members" VALUES(1456074443980800019,1456074443980800024,'Ben','',NULL);
INSERT INTO "members" VALUES(1456074443980800019,1456074443980800025,'Cris','',NULL);
INSERT INTO "members" VALUES(1456074443980800019,1456074443980800026,'Dani','',NULL);
INSERT INTO "members" VALUES(1456074443980800019,1456074443980800027,'Eva','',NULL);
INSERT INTO "members" VALUES(1456074443980800019,1456074443980800029,'Boss','',NULL);
CREATE TABLE moments (name TEXT PRIMARY KEY, at REAL NOT NULL) WITHOUT ROWID;
INSERT INTO "moments" VALUES('trusted',1767225600.0);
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
INSERT INTO "placements" VALUES(1,1456074443980800022,1456074443980800385,4,5,NULL,-1,1,-1);
INSERT INTO "placements" VALUES(5,1456074443980800022,1456074443980800815,5,6,NULL,-1,0,-1);
INSERT INTO "placements" VALUES(6,1456074443980800819,1456074443980800821,0,0,NULL,-1,0,-1);
CREATE TABLE placings (
    guild INTEGER NOT NULL,
    event TEXT NOT NULL,
    user INTEGER NOT NULL,
    place INTEGER NOT NULL,
    points REAL NOT NULL,
    games INTEGER NOT NULL,
    PRIMARY KEY (guild, event, user)
) WITHOUT ROWID;
CREATE TABLE players (
    user INTEGER PRIMARY KEY,
    language TEXT,
    last_table INTEGER,
    streak INTEGER NOT NULL DEFAULT 0,
    best_streak INTEGER NOT NULL DEFAULT 0,
    last_day INTEGER NOT NULL DEFAULT 0
, solo TEXT, lesson INTEGER NOT NULL DEFAULT 0, alive_until INTEGER NOT NULL DEFAULT 0);
INSERT INTO "players" VALUES(1456074443980800023,NULL,2,1,1,739617,NULL,0,739619);
INSERT INTO "players" VALUES(1456074443980800024,NULL,3,0,0,0,NULL,0,0);
INSERT INTO "players" VALUES(1456074443980800025,NULL,4,0,0,0,NULL,0,0);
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
INSERT INTO "ratings" VALUES(1456074443980800019,1456074443980800023,2.76353894931404973087e+01,8.06590141354368,1069,1,998931);
INSERT INTO "ratings" VALUES(1456074443980800019,1456074443980800024,2.23646105068595026912e+01,8.06590141354368,963,1,999037);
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
    chinchones INTEGER NOT NULL, accuracy INTEGER,
    PRIMARY KEY (user, table_id)
) WITHOUT ROWID;
INSERT INTO "results" VALUES(1456074443980800023,1,1456074443980800019,'2026-01',1,3,0,5,93,0,0,0,NULL);
INSERT INTO "results" VALUES(1456074443980800023,2,1456074443980800019,'2026-01',1,2,0,4,59,1,0,0,NULL);
INSERT INTO "results" VALUES(1456074443980800024,1,1456074443980800019,'2026-01',1,4,0,5,108,0,0,0,NULL);
CREATE TABLE season_games (
    guild INTEGER NOT NULL,
    month TEXT NOT NULL,
    user INTEGER NOT NULL,
    table_id INTEGER NOT NULL,
    points INTEGER NOT NULL,
    PRIMARY KEY (guild, month, user, table_id)
) WITHOUT ROWID;
CREATE TABLE seasons (
    guild INTEGER NOT NULL,
    month TEXT NOT NULL,
    user INTEGER NOT NULL,
    points INTEGER NOT NULL,
    games INTEGER NOT NULL,
    merit INTEGER NOT NULL,
    PRIMARY KEY (guild, month, user)
) WITHOUT ROWID;
CREATE TABLE secrets (name TEXT PRIMARY KEY, value TEXT NOT NULL) WITHOUT ROWID;
INSERT INTO "secrets" VALUES('daily','secret 1');
CREATE TABLE shares (
    user INTEGER NOT NULL,
    day INTEGER NOT NULL,
    channel INTEGER NOT NULL,
    guild INTEGER NOT NULL,
    PRIMARY KEY (user, day, channel)
) WITHOUT ROWID;
INSERT INTO "shares" VALUES(1456074443980800023,739617,1456074443980800022,1456074443980800019);
CREATE TABLE sitters (
    user INTEGER NOT NULL,
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    PRIMARY KEY (user, table_id)
) WITHOUT ROWID;
INSERT INTO "sitters" VALUES(1456074443980800023,1);
INSERT INTO "sitters" VALUES(1456074443980800024,1);
INSERT INTO "sitters" VALUES(1456074443980800023,2);
INSERT INTO "sitters" VALUES(1456074443980800024,3);
INSERT INTO "sitters" VALUES(1456074443980800025,4);
INSERT INTO "sitters" VALUES(1456074443980800023,5);
INSERT INTO "sitters" VALUES(1456074443980800026,5);
INSERT INTO "sitters" VALUES(1456074443980800027,6);
CREATE TABLE spent (day INTEGER NOT NULL, mark TEXT NOT NULL, PRIMARY KEY (day, mark)) WITHOUT ROWID;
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
, version INTEGER NOT NULL DEFAULT 0);
INSERT INTO "tables" VALUES(1,'table','over',1456074443980800019,1456074443980800022,NULL,NULL,1767225600.0,'{"pack":40,"wilds":"none","conga":false,"limit":100,"cut_max":3,"figures_ten":false,"lay_off_on_clean":true,"packs":1,"come_back":true,"cut_sum":false,"first_lap_cut":true,"lay_off_on_all":false,"rounds":null}','{"seats":[{"user":1456074443980800023,"name":"Ana","seen":4},{"user":1456074443980800024,"name":"Ben","seen":4},{},{}],"turn_time":300}','2','stock,discard 7b,stock,discard 10b,stock,discard 11c,stock,discard 10c,stock,discard 4c,pile,discard 4o,pile,cut 10e,stock,discard 12e,stock,discard 12b,stock,discard 5e,stock,discard 12o,stock,discard 5c,stock,discard 10b,stock,discard 4c,stock,discard 12c,stock,discard 10c,stock,discard 10e,stock,discard 3e,stock,discard 5b,pile,discard 2o,stock,discard 12b,stock,discard 2c,stock,discard 5o,stock,discard 4c,pile,discard 3c,stock,discard 12e,stock,discard 5e,stock,discard 10b,stock,discard 12c,stock,discard 12o,stock,discard 3o,stock,discard 3c,stock,discard 10b,stock,discard 6o,stock,discard 12e,stock,discard 7c,stock,discard 12o,stock,discard 12b,stock,discard 12c,stock,discard 7b,stock,discard 2e,stock,discard 3e,stock,discard 12o,stock,discard 7b,stock,cut 2o,stock,discard 11o,stock,discard 7e,stock,discard 2b,stock,discard 12c,stock,discard 7c,stock,cut 6b,stock,discard 11o,stock,discard 10o,pile,discard 6b,stock,discard 11e,stock,discard 6c,pile,discard 5b,stock,discard 4c,stock,discard 10b,stock,discard 12e,stock,discard 7c,stock,discard 3o,pile,discard 7e,pile,discard 5o,stock,discard 4b,stock,discard 12o,stock,discard 10b,stock,discard 4e,stock,discard 12c,stock,discard 5b,pile,cut 2e,pile,discard 11o,stock,discard 7e,stock,discard 11e,stock,discard 5c,stock,discard 5o,stock,discard 5e,stock,discard 10c,pile,discard 7o,stock,discard 7c,stock,discard 3b,pile,discard 6o,stock,discard 6e,stock,discard 12o,stock,discard 6c,stock,discard 11o,stock,discard 6e,stock,discard 5o,stock,discard 7e,stock,discard 12o,pile,cut 11b','{"version":2,"scores":[93,108,44,47],"winners":[2],"out":[],"rejoined":[],"choosing":[],"rounds":[[1,"cut",2,[[[],"","2c 3e 3b 5e 6e 10o 11o",40],[["3c 4c 5c"],"","1o 1c 7c 7e",16],[["3o 4o 5o","12o 12c 12e"],"","2e",2],[[],"6o 12b","2b 4b 5b 6c 11b",28]],["3o 4o 5o 6o","12o 12c 12e 12b"],[40,16,2,28],[2,2,2,1],[[3,"11c",0,"10c",0],[0,"10c",0,"4c",0],[1,"4c",1,"4o",0],[2,"4o",1,null,0]],[[2,0,"3o 4o 5o 6o",[null,null,null,3]],[2,1,"12o 12c 12e 12b",[null,null,null,3]]]],[2,"cut",2,[[["10o 10c 10e"],"","1e 1b 7o 7e",16],[["2b 3b 4b 5b"],"","1c 2c 5o",8],[["4o 4c 4e","6o 6e 6b"],"","1o",1],[["11o 11c 11e 11b"],"6c","5c 5e",10]],["4o 4c 4e","6o 6e 6b 6c"],[56,24,3,38],[9,10,10,9],[[3,"2e",0,"3e",1],[0,"3e",0,"12o",0],[1,"12o",0,"7b",0],[2,"7b",0,null,0]],[[2,1,"6o 6e 6b 6c",[null,null,null,3]]]],[3,"cut",3,[[["4c 5c 6c"],"3c","4e 5o 5e",14],[[],"","1b 2c 4b 7o 10o 10c 11e",45],[[],"","1c 1e 2o 2e 5b 10e 10b",31],[["3o 3e 3b","12o 12e 12b"],"","1o",1]],["3o 3e 3b 3c","12o 12e 12b"],[70,69,34,39],[1,1,2,2],[[0,"7e",0,"2b",0],[1,"2b",0,"12c",0],[2,"12c",0,"7c",0],[3,"7c",0,null,0]],[[3,0,"3o 3e 3b 3c",[null,null,null,0]]]],[4,"cut",2,[[["6o 6c 6e 6b"],"","3c 3e 11c",17],[["10o 10c 10e"],"","1c 1e 11b 12b",25],[["2o 3o 4o","5c 5e 5b"],"","1b",1],[["7o 7e 7b"],"1o","2c 2b 3b",7]],["1o 2o 3o 4o","5c 5e 5b"],[87,94,35,46],[5,5,5,5],[[3,"10b",0,"4e",0],[0,"4e",0,"12c",0],[1,"12c",0,"5b",0],[2,"5b",1,null,0]],[[2,0,"1o 2o 3o 4o",[3,null,null,null]]]],[5,"cut",3,[[["5b 6b 7b"],"10b","1b 2o 3c",6],[["4o 4c 4e"],"12c","1e 2c 11c",14],[["2b 3b 4b"],"","1c 2e 3o 3e",9],[["10o 10c 10e","12o 12e 12b"],"","1o",1]],["10o 10c 10e 10b","12o 12e 12b 12c"],[93,108,44,47],[5,5,5,5],[[0,"6e",0,"5o",0],[1,"5o",0,"7e",0],[2,"7e",0,"12o",0],[3,"12o",1,null,0]],[[3,0,"10o 10c 10e 10b",[null,null,null,0]],[3,1,"12o 12e 12b 12c",[null,null,null,1]]]]],"number":5,"starter":0,"turn":3,"hands":["2o 3c 1b 5b 6b 7b 10b","4o 2c 4c 11c 12c 1e 4e","3o 1c 2e 3e 2b 3b 4b","1o 10o 12o 10c 10e 12e 12b"],"stock":"7c 5c 11e 5e 6o 7o","pile":"6c 11o 6e 5o 7e","drawn":null,"turns":[[0,"7b",1,"11o",0],[1,"11o",0,"7e",0],[2,"7e",0,"11e",0],[3,"11e",0,"5c",0],[0,"5c",0,"5o",0],[1,"5o",0,"5e",0],[2,"5e",0,"10c",0],[3,"10c",1,"7o",0],[0,"7o",0,"7c",0],[1,"7c",0,"3b",0],[2,"3b",1,"6o",0],[3,"6o",0,"6e",0],[0,"6e",0,"12o",0],[1,"12o",0,"6c",1],[2,"6c",0,"11o",0],[3,"11o",0,"6e",0],[0,"6e",0,"5o",0],[1,"5o",0,"7e",0],[2,"7e",0,"12o",0],[3,"12o",1,null,0]]}',1);
INSERT INTO "tables" VALUES(2,'daily','over',1456074443980800019,1456074443980800022,NULL,739617,1767225600.0,'{"pack":40,"wilds":"none","conga":false,"limit":100,"cut_max":3,"figures_ten":false,"lay_off_on_clean":true,"packs":1,"come_back":true,"cut_sum":false,"first_lap_cut":true,"lay_off_on_all":false,"rounds":null}','{"seats":[{"user":1456074443980800023,"name":"Ana","seen":3},{},{},{}]}','89aa7dbcaa694dc8fd25971418d967b0','stock,discard 12c,stock,discard 12b,stock,discard 12o,stock,discard 4b,stock,discard 4o,stock,discard 3b,stock,discard 1b,stock,discard 10o,stock,discard 2c,stock,discard 3o,stock,discard 3c,stock,discard 12c,stock,discard 4b,stock,discard 12o,stock,discard 1b,stock,discard 4o,stock,discard 2c,stock,discard 3o,stock,discard 2b,stock,discard 10c,stock,discard 7o,stock,discard 10o,stock,discard 12c,stock,discard 2o,pile,cut 7e,stock,cut 10e,pile,discard 12o,pile,discard 2o,pile,discard 11c,stock,discard 6e,pile,discard 6o,stock,discard 5o,stock,discard 10o,pile,discard 11b,stock,discard 11e,stock,discard 1o,stock,discard 12c,stock,discard 1b,pile,cut 4c,stock,discard 12c,stock,discard 12e,stock,discard 11b,stock,discard 12o,stock,discard 11o,stock,discard 7o,stock,discard 3o,stock,discard 11e,stock,discard 10b,stock,discard 12b,stock,discard 11c,stock,discard 3c,stock,discard 12e,stock,discard 12b,stock,discard 11e,stock,discard 12o,stock,discard 5c,stock,discard 4o,pile,discard 1o,stock,discard 12c,stock,discard 3o,stock,discard 11o,stock,discard 11b,stock,discard 2o,pile,cut 3b','{"version":2,"scores":[59,56,114,61],"winners":[1],"out":[],"rejoined":[],"choosing":[],"rounds":[[1,"cut",0,[[["4c 5c 6c","10b 11b 12b"],"","2o",2],[["6o 6e 6b"],"","1o 1c 4e 5e",11],[["1e 2e 3e"],"","5o 5b 11o 11c",32],[["10e 11e 12e"],"7c 7b","3b 4b",7]],["4c 5c 6c 7c","7b 10b 11b 12b"],[2,11,32,7],[7,6,6,6],[[1,"7o",0,"10o",1],[2,"10o",0,"12c",0],[3,"12c",0,"2o",0],[0,"2o",1,null,0]],[[0,0,"4c 5c 6c 7c",[null,null,null,3]],[0,1,"7b 10b 11b 12b",[3,null,null,null]]]],[2,"cut",1,[[["1o 1c 1b"],"11c","2b 6o 7o",15],[["4o 4e 4b","11o 11e 11b"],"","2o",2],[[],"","3b 5o 6c 6e 7c 10o 12o",49],[[],"4c","2c 2e 5c 7e 7b 12e",35]],["4o 4e 4b 4c","11o 11e 11b 11c"],[17,13,81,42],[0,1,0,0],[[1,"5b",0,null,0]],[[1,0,"4o 4e 4b 4c",[null,null,null,3]],[1,1,"11o 11e 11b 11c",[null,null,null,0]]]],[3,"cut",2,[[["2o 2e 2b"],"","3b 5c 6b 7c",21],[["7o 10o 11o"],"7e","3o 3c 7b",13],[["3e 4e 5e 6e","1c 1e 1b"],"","",-10],[["12o 12e 12b"],"","4b 5b 10e 10b",29]],["3e 4e 5e 6e 7e","1c 1e 1b"],[38,26,71,71],[3,3,4,3],[[3,"11e",0,"1o",0],[0,"1o",0,"12c",0],[1,"12c",0,"1b",0],[2,"1b",1,null,0]],[[2,0,"3e 4e 5e 6e 7e",[null,null,null,null,1]]]],[4,"cut",3,[[[],"2c","1c 1e 3e 4e 6c 6b",21],[["4o 4c 4b"],"","5o 5b 10o 10e",30],[[],"","1b 5c 5e 6o 6e 10c 10b",43],[["2o 2e 2b","7o 7c 7e 7b"],"","",-10]],["2o 2e 2b 2c","7o 7c 7e 7b"],[59,56,114,61],[6,6,6,7],[[0,"3o",0,"11o",0],[1,"11o",0,"11b",1],[2,"11b",0,"2o",0],[3,"2o",1,null,0]],[[3,0,"2o 2e 2b 2c",[null,null,null,0]]]]],"number":4,"starter":3,"turn":3,"hands":["1c 2c 6c 1e 3e 4e 6b","4o 5o 10o 4c 10e 4b 5b","6o 5c 10c 5e 6e 1b 10b","2o 7o 7c 2e 7e 2b 7b"],"stock":"3o 11o 12b 1o 12o 11c 3c 12e 12c 11e","pile":"11b","drawn":null,"turns":[[3,"1c",0,"12c",0],[0,"12c",0,"12e",0],[1,"12e",0,"11b",0],[2,"11b",0,"12o",0],[3,"12o",0,"11o",0],[0,"11o",0,"7o",0],[1,"7o",0,"3o",0],[2,"3o",0,"11e",0],[3,"11e",0,"10b",0],[0,"10b",0,"12b",0],[1,"12b",0,"11c",1],[2,"11c",0,"3c",0],[3,"3c",0,"12e",0],[0,"12e",0,"12b",0],[1,"12b",0,"11e",0],[2,"11e",0,"12o",0],[3,"12o",0,"5c",0],[0,"5c",0,"4o",0],[1,"4o",1,"1o",0],[2,"1o",0,"12c",0],[3,"12c",0,"3o",0],[0,"3o",0,"11o",0],[1,"11o",0,"11b",1],[2,"11b",0,"2o",0],[3,"2o",1,null,0]]}',1);
INSERT INTO "tables" VALUES(3,'daily','playing',1456074443980800019,1456074443980800022,NULL,739617,1767225600.0,'{"pack":40,"wilds":"none","conga":false,"limit":100,"cut_max":3,"figures_ten":false,"lay_off_on_clean":true,"packs":1,"come_back":true,"cut_sum":false,"first_lap_cut":true,"lay_off_on_all":false,"rounds":null}','{"seats":[{"user":1456074443980800024,"name":"Ben"},{},{},{}]}','89aa7dbcaa694dc8fd25971418d967b0','stock,discard 12c,stock,discard 12b,stock,discard 12o,stock,discard 4b','{"version":2,"scores":[0,0,0,0],"winners":[],"out":[],"rejoined":[],"choosing":[],"rounds":[],"number":1,"starter":0,"turn":0,"hands":["4o 7o 2c 6c 7e 10b 11b","6o 1c 4e 5e 6e 3b 6b","5o 11o 11c 1e 3e 1b 5b","2o 7c 10c 10e 11e 12e 7b"],"stock":"3c 3o 4c 10o 2e 1o 5c","pile":"2b 12c 12b 12o 4b","drawn":null,"turns":[[0,"2b",0,"12c",0],[1,"12c",0,"12b",0],[2,"12b",0,"12o",0],[3,"12o",0,"4b",0]]}',1);
INSERT INTO "tables" VALUES(4,'solo','playing',1456074443980800019,1456074443980800022,NULL,NULL,1767225600.0,'{"pack":40,"wilds":"none","conga":false,"limit":100,"cut_max":3,"figures_ten":false,"lay_off_on_clean":true,"packs":1,"come_back":true,"cut_sum":false,"first_lap_cut":true,"lay_off_on_all":false,"rounds":null}','{"seats":[{"user":1456074443980800025,"name":"Cris","seen":2},{},{},{}]}','3','stock,discard 12c,stock,discard 12e,stock,discard 11e,stock,discard 11c,stock,discard 7e,stock,discard 7o,pile,discard 4b,stock,discard 6e,stock,discard 3e,stock,discard 6c,stock,discard 10b,stock,discard 12o,stock,discard 3e,stock,discard 12c,stock,discard 11c,stock,discard 11e,stock,discard 7e,stock,discard 12e,stock,discard 3c,pile,cut 3o,stock,discard 12b,stock,discard 11b,stock,discard 12c,stock,discard 12e,stock,discard 11o,stock,discard 4e,stock,discard 11e,stock,discard 12o,stock,discard 5b,stock,discard 10e,pile,discard 5e,pile,discard 4o,stock,discard 11c,stock,discard 11b,stock,discard 7o,stock,discard 12b,stock,discard 10c,stock,discard 11o,stock,discard 4e,stock,discard 12e,stock,discard 11e,stock,discard 12c,stock,discard 12o,stock,discard 1o,pile,cut 3o,stock,discard 11b,stock,discard 4o,stock','{"version":2,"scores":[48,40,23,6],"winners":[],"out":[],"rejoined":[],"choosing":[],"rounds":[[1,"cut",3,[[[],"","1o 1c 5e 5b 6b 11b 12b",41],[[],"","1b 3b 4o 4e 5o 10c 10e",37],[["7o 10o 11o"],"6c 7c","1e 7b",8],[["3c 4c 5c","2o 2c 2e 2b"],"","",-10]],["3c 4c 5c 6c 7c","2o 2c 2e 2b"],[41,37,8,-10],[5,5,5,5],[[0,"11e",0,"7e",0],[1,"7e",0,"12e",0],[2,"12e",0,"3c",0],[3,"3c",1,null,0]],[[3,0,"3c 4c 5c 6c 7c",[null,null,null,2,2]]]],[2,"cut",1,[[["5o 5c 5e 5b"],"","2e 2b 3b",7],[["1o 1e 1b","4o 4c 4b"],"","3e",3],[["7c 7e 7b"],"1c","3c 6o 6e",15],[["10o 10e 10b"],"","2o 2c 6c 6b",16]],["1o 1e 1b 1c","4o 4c 4b"],[48,40,23,6],[6,7,6,6],[[2,"11e",0,"12c",0],[3,"12c",0,"12o",0],[0,"12o",0,"1o",1],[1,"1o",1,null,0]],[[1,0,"1o 1e 1b 1c",[null,null,null,2]]]]],"number":3,"starter":2,"turn":0,"hands":["11o 2c 6c 10c 1b 3b 6b 10b","3o 7o 12o 2e 4b 7b 12b","1o 5o 1c 5c 7c 4e 10e","3c 3e 6e 7e 11e 12e 2b"],"stock":"1e 5b 10o 2o 5e 12c 11c 6o","pile":"4c 11b 4o","drawn":"1b","turns":[[2,"4c",0,"11b",0],[3,"11b",0,"4o",0],[0,"4o",0,null,0]]}',1);
INSERT INTO "tables" VALUES(5,'table','playing',1456074443980800019,1456074443980800022,NULL,NULL,1767225600.0,'{"pack":40,"wilds":"none","conga":true,"limit":100,"cut_max":3,"figures_ten":false,"lay_off_on_clean":true,"packs":1,"come_back":true,"cut_sum":false,"first_lap_cut":true,"lay_off_on_all":false,"rounds":null}','{"seats":[{"user":1456074443980800023,"name":"Ana","seen":5},{"user":1456074443980800026,"name":"Dani","seen":5},{},{}],"deadline":1767225920.0,"turn_time":300}','4','stock,cut 7o,stock,discard 10b,stock,discard 7b,stock,discard 11b,stock,discard 12c,pile,discard 1c,stock,discard 5o,stock,discard 5e,stock,discard 10c,stock,discard 6o,pile,discard 1e,stock,discard 7c,stock,discard 12b,pile,discard 5c,stock,cut 2o,stock,discard 7o,stock,discard 5b,stock,discard 4b,stock,discard 7b,stock,discard 12c,stock,discard 12e,stock,discard 4c,pile,discard 6o,stock,discard 6b,stock,discard 4o,stock,discard 11e,pile,cut 3o,stock,discard 12b,stock,discard 3e,stock,discard 12c,stock,discard 10c,stock,discard 11e,stock,discard 2b,stock,discard 5o,pile,discard 6c,pile,discard 5e,stock,discard 10e,pile,discard 4e,pile,cut 5o,stock,discard 5o,pile,discard 2c,stock,discard 11o,stock,discard 12b,pile,discard 2e,stock,discard 11b,stock,discard 11e,stock,discard 11c,stock,discard 4c,stock,cut 3e,stock,discard 11b,stock,discard 12o,pile,discard 11o,stock,discard 12e,stock,discard 4e,stock,discard 7c,stock,discard 7b,stock,discard 7o,stock,discard 3c,stock,discard 4c,stock,discard 5c,stock,discard 11e,pile,cut 1e','{"version":2,"scores":[101,69,94,83],"winners":[],"out":[],"rejoined":[],"choosing":[0],"rounds":[[1,"cut",0,[[["10c 11c 12c","2e 3e 4e"],"","1o",1],[[],"","1c 3b 4o 5b 6o 11b 12b",42],[[],"5e 6e","2o 3c 5c 6c 12e",28],[[],"7c 7e 10e 11e","3o 5o 6b",14]],["7c 10c 11c 12c","2e 3e 4e 5e 6e 7e 10e 11e"],[1,42,28,14],[1,0,0,0],[[0,"2c",0,null,0]],[[0,0,"7c 10c 11c 12c",[3,null,null,null]],[0,1,"2e 3e 4e 5e 6e 7e 10e 11e",[null,null,null,2,2,3,3,3]]]],[2,"cut",2,[[[],"6b","1o 2c 3o 3c 4o 7o",20],[["12o 12c 12e 12b"],"","2e 3e 5b",10],[["6o 6c 6e","11o 11c 11e"],"","2b",2],[["4c 4e 4b"],"","1b 3b 10o 10e",24]],["6o 6c 6e 6b","11o 11c 11e"],[21,52,30,38],[3,4,4,3],[[3,"1e",0,"7c",0],[0,"7c",0,"12b",0],[1,"12b",1,"5c",0],[2,"5c",0,null,0]],[[2,0,"6o 6c 6e 6b",[null,null,null,0]]]],[3,"cut",1,[[["10o 10e 10b"],"11b","2o 3e 12b",17],[["3c 4c 5c","11o 11c 11e"],"","2b",2],[[],"6c 7c 10c","1b 2e 3b 5o",11],[["4e 5e 6e 7e"],"1c 2c","1o",1]],["1c 2c 3c 4c 5c 6c 7c 10c","11o 11c 11e 11b"],[38,54,41,39],[3,3,3,3],[[2,"6o",0,"6b",0],[3,"6b",0,"4o",0],[0,"4o",0,"11e",0],[1,"11e",1,null,0]],[[1,0,"1c 2c 3c 4c 5c 6c 7c 10c",[3,3,null,null,null,2,2,2]],[1,1,"11o 11c 11e 11b",[null,null,null,0]]]],[4,"cut",2,[[["4b 5b 6b"],"","1e 1b 6o 7o",15],[["10o 10e 10b"],"","2c 6e 7e 7b",22],[["4o 4c 4e","11o 11c 11b"],"","3o",3],[["5c 6c 7c"],"","2o 2e 3c 3b",10]],["4o 4c 4e","11o 11c 11b"],[53,76,44,49],[3,3,3,3],[[3,"6c",1,"5e",0],[0,"5e",0,"10e",0],[1,"10e",1,"4e",0],[2,"4e",1,null,0]],[]],[5,"cut",1,[[["12o 12c 12b"],"1o","1b 6c 6e",13],[["3o 4o 5o","10o 10c 10b"],"","3b",3],[["7o 7c 7e"],"2o","4b 5e 5b",14],[[],"6o","1c 1e 2b 5c 7b 12e",28]],["1o 2o 3o 4o 5o 6o","10o 10c 10b"],[66,79,58,77],[3,3,2,2],[[2,"11b",0,"11e",0],[3,"11e",0,"11c",0],[0,"11c",0,"4c",0],[1,"4c",0,null,0]],[[1,0,"1o 2o 3o 4o 5o 6o",[0,2,null,null,null,3]]]],[6,"cut",1,[[[],"6e","2o 2c 4o 6c 10c 11c",35],[["7e 10e 11e","3b 4b 5b 6b"],"","",-10],[[],"","1c 1b 3e 5o 6o 10o 10b",36],[["12o 12c 12b"],"2b","1o 2e 3o",6]],["6e 7e 10e 11e","2b 3b 4b 5b 6b"],[101,69,94,83],[3,4,3,3],[[2,"3c",0,"4c",0],[3,"4c",0,"5c",0],[0,"5c",0,"11e",1],[1,"11e",1,null,0]],[[1,0,"6e 7e 10e 11e",[0,null,null,null]],[1,1,"2b 3b 4b 5b 6b",[3,null,null,null,null]]]]],"number":7,"starter":1,"turn":0,"hands":["","","",""],"stock":"","pile":"","drawn":null,"turns":[]}',1);
INSERT INTO "tables" VALUES(6,'table','lobby',1456074443980800019,1456074443980800819,NULL,NULL,1767225600.0,'{"pack":40,"wilds":"none","conga":false,"limit":100,"cut_max":3,"figures_ten":false,"lay_off_on_clean":true,"packs":1,"come_back":true,"cut_sum":false,"first_lap_cut":true,"lay_off_on_all":false,"rounds":null}','{"seats":[{"user":1456074443980800027,"name":"Eva"}],"deadline":1767226500.0,"turn_time":300}',NULL,NULL,NULL,1);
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
INSERT INTO "totals" VALUES(1456074443980800019,'2026-01',1456074443980800023,2,0,9,152,1,0,0,2);
INSERT INTO "totals" VALUES(1456074443980800019,'2026-01',1456074443980800024,1,0,5,108,0,0,0,1);
INSERT INTO "totals" VALUES(1456074443980800019,'all',1456074443980800023,2,0,9,152,1,0,0,2);
INSERT INTO "totals" VALUES(1456074443980800019,'all',1456074443980800024,1,0,5,108,0,0,0,1);
CREATE TABLE tournament_placements (
    tournament INTEGER PRIMARY KEY REFERENCES tournaments ON DELETE CASCADE,
    message INTEGER,
    page INTEGER NOT NULL DEFAULT 0,
    final INTEGER NOT NULL DEFAULT 0,
    pings TEXT NOT NULL DEFAULT '[]'
);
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
CREATE TABLE waiting_deals (
    user INTEGER NOT NULL,
    cards TEXT NOT NULL,
    seed TEXT NOT NULL,
    fresh INTEGER NOT NULL,
    PRIMARY KEY (user, cards)
) WITHOUT ROWID;
CREATE INDEX tables_by_status ON tables (status, kind, since);
CREATE INDEX tables_by_guild ON tables (guild);
CREATE INDEX sitters_by_table ON sitters (table_id);
CREATE INDEX members_by_user ON members (user);
CREATE INDEX results_by_guild ON results (guild);
CREATE INDEX totals_by_merit ON totals (guild, period, merit);
CREATE INDEX totals_by_user ON totals (user);
CREATE INDEX ratings_by_merit ON ratings (guild, merit);
CREATE INDEX ratings_by_user ON ratings (user);
CREATE INDEX attempts_by_merit ON attempts (day, merit);
CREATE INDEX attempts_by_user ON attempts (user);
CREATE UNIQUE INDEX one_table_a_channel ON tables (channel)
    WHERE kind = 'table' AND status IN ('lobby', 'playing');
CREATE INDEX open_tables_by_channel ON tables (channel)
    WHERE kind = 'table' AND status IN ('lobby', 'playing', 'paused');
CREATE INDEX cooldowns_by_mark ON cooldowns (mark);
CREATE INDEX chat_wins_by_user ON chat_wins (user);
CREATE UNIQUE INDEX one_tournament_a_channel ON tournaments (channel) WHERE open;
CREATE INDEX entrants_by_user ON entrants (user);
CREATE INDEX finishes_by_user ON finishes (user);
CREATE INDEX placings_by_user ON placings (user);
CREATE INDEX season_games_by_user ON season_games (user);
CREATE INDEX seasons_by_merit ON seasons (guild, month, merit);
CREATE INDEX seasons_by_user ON seasons (user);
CREATE INDEX off_the_boards ON members (guild) WHERE off IS NOT NULL;
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('tables',6);
COMMIT;
