ALTER TABLE tables ADD version INTEGER NOT NULL DEFAULT 0;

CREATE TABLE placements (
    table_id INTEGER PRIMARY KEY REFERENCES tables ON DELETE CASCADE,
    channel INTEGER NOT NULL,
    message INTEGER,
    first INTEGER NOT NULL,
    last INTEGER NOT NULL,
    ping INTEGER,
    ping_step INTEGER NOT NULL,
    final INTEGER NOT NULL
);
-- A row that cannot be read must not keep the others from opening.
INSERT OR IGNORE INTO placements
SELECT id, channel, json_extract(details, '$.post.message'),
    json_extract(details, '$.post.first'), json_extract(details, '$.post.last'),
    json_extract(details, '$.post.ping'), json_extract(details, '$.post.ping_step'),
    json_extract(details, '$.post.final')
FROM tables WHERE kind = 'table' AND json_valid(details);
