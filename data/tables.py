"""Storing and finding tables."""

import json
import zlib
from collections.abc import Iterable
from dataclasses import replace
from typing import Any, TypeVar

from data import codec
from data.codec import compact, json_field
from data.database import Conflict, Sql
from data.model.game import GameRecord, Table
from data.model.table import Lobby, Status
from data.snapshots import dump_game, dump_moves, dump_rules, load_game, load_rules
from data.unreadable import Unreadable
from engine.rules import HAND_SIZE

T = TypeVar("T", bound=Table)

OPEN = "status IN ('lobby', 'playing', 'paused')"
_ACTIVE = "status IN ('lobby', 'playing')"
SHARED = "kind IN ('table', 'stage', 'final')"
COLUMNS = (
    "id",
    "version",
    "kind",
    "status",
    "guild",
    "channel",
    "parent",
    "evening",
    "day",
    "rules",
)
"""All that has no column is in `details`, by name."""
_IN_COLUMNS = dict.fromkeys((*COLUMNS, "game"), True) | {"terms": {"kind", "day", "rules"}}


async def skip_ids(sql: Sql, least: int) -> None:
    """Give new tables, tournaments and challenges ids above this one."""
    await sql.run(
        "INSERT INTO sqlite_sequence SELECT value, 0 FROM json_each(?)"
        " WHERE value NOT IN (SELECT name FROM sqlite_sequence)",
        compact(["tables", "tournaments", "challenges"]),
    )
    await sql.run("UPDATE sqlite_sequence SET seq = max(seq, ?)", least)


async def insert(sql: Sql, table: T, now: float) -> T:
    number = await sql.value(
        "INSERT INTO tables (kind, status, guild, channel, evening, day, since, rules, details)"
        " VALUES (?, ?, ?, ?, ?, ?, 0, '', '') RETURNING id",
        *(table.kind, table.status, table.guild, table.channel, table.evening, table.terms.day),
    )
    return await update(sql, replace(table, id=number, version=0), now)


def only_play_differs(before: Table, after: Table) -> bool:
    """Whether `update_play`, a single statement, is enough to save a change."""
    return (
        before.status == after.status
        and not after.ended
        and before.terms.rules == after.terms.rules
        and before.channel == after.channel
        and before.known_people == after.known_people
    )


async def update_play(sql: Sql, table: T) -> T:
    game = table.game if isinstance(table, GameRecord) else None
    details = codec.dump(table, without=_IN_COLUMNS)
    texts = details, game and dump_moves(game), game and dump_game(game)
    packs = game is not None and table.ended
    if not await sql.any(
        "UPDATE tables SET details = ?, moves = ?, snapshot = ?, version = version + 1"
        " WHERE id = ? AND version = ? RETURNING 1",
        *(("", None, None) if packs else texts),
        *(table.id, table.version),
    ):
        raise Conflict
    if packs:
        # Setting the key moves the row. Only then does SQLite reuse the room that it has left.
        await sql.run("UPDATE tables SET id = id WHERE id = ?", table.id)
        await sql.run(
            "INSERT INTO packed_games VALUES (?1, ?2) ON CONFLICT DO UPDATE SET packed = ?2",
            *(table.id, zlib.compress("\n".join(map(str, texts)).encode())),
        )
    return replace(table, version=table.version + 1)


async def update(sql: Sql, table: T, now: float) -> T:
    """Save everything; `since` is when the table took on its status."""
    saved = await update_play(sql, table)
    await sql.run(
        "UPDATE tables SET since = iif(status = ?1 AND since, since, ?2), status = ?1,"
        " rules = ?3, seed = ?4, channel = ?6, parent = ?7 WHERE id = ?5",
        table.status,
        now,
        dump_rules(table.terms.rules),
        f"{table.game.seed:x}" if isinstance(table, GameRecord) else None,
        *(table.id, table.channel, table.parent),
    )
    await sql.run("DELETE FROM sitters WHERE table_id = ?", table.id)
    places = table.places_of_people if isinstance(table, GameRecord) else {}
    await sql.run(
        "INSERT INTO sitters SELECT CAST(key AS INTEGER), ?2, iif(value, since, NULL), value"
        " FROM json_each(?1) CROSS JOIN tables WHERE tables.id = ?2",
        compact({user: places.get(user) for user in table.known_people}),
        table.id,
    )
    return saved


async def load(sql: Sql, number: int) -> Table | None:
    # As bytes, or SQLite's own error for a bad character would quote the row.
    texts = ", ".join(f"CAST({name} AS BLOB)" for name in ("details", "moves", "snapshot", "seed"))
    row = await sql.row(
        f"SELECT packed, {texts}, {', '.join(COLUMNS)} FROM tables"
        " LEFT JOIN packed_games ON table_id = id WHERE id = ?",
        number,
    )
    if row is None:
        return None
    try:
        return _from_row(*(zlib.decompress(row[0]).split(b"\n") if row[0] else row[1:4]), *row[4:])
    except Exception as error:
        raise Unreadable(type(error).__name__) from None


def _from_row(
    details: bytes, moves: bytes, snapshot: bytes | None, seed: bytes, *columns: Any
) -> Table:
    saved: dict[str, Any] = json.loads(details) | dict(zip(COLUMNS, columns, strict=True))
    saved["rules"] = load_rules(saved["rules"])
    saved["terms"] = saved | saved.get("terms", {})  # before format 3 they lay among the rest
    if saved.get("closing"):  # format 2 lost the status of a game that it could not read
        saved["status"] = "closed"
    if snapshot is None and saved["status"] in ("lobby", "closed"):
        return codec.load(Lobby, saved)
    rules = saved["rules"].for_seats(len(saved["seats"]))
    game = load_game((snapshot or b"").decode(), int(seed, 16), rules, moves.decode())
    table = codec.load(GameRecord, saved | {"game": game})
    view, seats = game.view(game.turn), len(table.seats)
    if not seats == len(view.scores) == len(game.round.hands):
        raise ValueError("the seats do not match")
    if not (
        game.over or game.choosing or (len(view.hand) >= HAND_SIZE and (view.drawn or view.pile))
    ):
        raise ValueError("nobody can move")
    return table


async def rivals(sql: Sql, table: Table) -> list[int]:
    """The other tables that hold this one's channel."""
    return await sql.column(
        "SELECT id FROM tables INDEXED BY open_tables_by_channel"
        f" WHERE channel = ? AND kind = 'table' AND {OPEN} AND status != 'paused' AND id != ?",
        *(table.channel, table.id),
    )


async def in_channel(sql: Sql, channel: int) -> list[int]:
    """A channel's open tables: the one that holds it, then the paused ones, newest first."""
    return await sql.column(
        "SELECT id FROM tables INDEXED BY open_tables_by_channel"
        f" WHERE channel = ? AND kind = 'table' AND {OPEN} ORDER BY status = 'paused', id DESC",
        channel,
    )


async def thread_lobbies(sql: Sql, channel: int) -> list[int]:
    return await sql.column(
        "SELECT id FROM tables WHERE status = 'lobby' AND kind = 'table' AND parent = ?", channel
    )


async def of_evening(sql: Sql, first: int) -> list[tuple[int, Status, float]]:
    """Each of an evening's tables, newest first, with its status and since when it has had it."""
    query = "SELECT id, status, since FROM tables WHERE evening = ?1 OR id = ?1 ORDER BY id DESC"
    return await sql.run(query, first)


async def ended_in_channel(sql: Sql, channel: int, since: float) -> int | None:
    """The last public table to end in this channel, if that was after this moment."""
    number: int | None = await sql.value(
        "SELECT max(id) FROM tables INDEXED BY tables_by_status"
        " WHERE status IN ('over', 'closed') AND kind = 'table' AND since > ? AND channel = ?",
        since,
        channel,
    )
    return number


async def in_guild(sql: Sql, guild: int, channel: int | None = None) -> list[int]:
    """A server's open public tables, or those of one channel and its threads."""
    return await sql.column(
        f"SELECT id FROM tables WHERE {SHARED} AND {OPEN} AND +guild = ?1"
        " AND (?2 IS NULL OR ?2 IN (channel, parent))",
        guild,
        channel,
    )


async def any_in_play(sql: Sql, guild: int) -> bool:
    """Whether a public table of this server is being played."""
    query = (
        "SELECT 1 FROM tables WHERE status = 'playing' AND kind = 'table' AND +guild = ? LIMIT 1"
    )
    return await sql.any(query, guild)


async def of_tournament(sql: Sql, tournament: int) -> list[int]:
    """Its open tables."""
    own = f"{json_field('details', 'tournament')} = ?"
    return await sql.column(
        f"SELECT id FROM tables WHERE {SHARED} AND {OPEN} AND {own}", tournament
    )


async def deadlines(sql: Sql) -> list[tuple[int, int, object]]:
    """The id, server and deadline of each table that may have a clock."""
    deadline = json_field("details", "deadline")
    return await sql.run(f"SELECT id, guild, {deadline} FROM tables WHERE {_ACTIVE} AND {SHARED}")


async def paused_before(sql: Sql, moment: float) -> list[int]:
    return await sql.column("SELECT id FROM tables WHERE status = 'paused' AND since < ?", moment)


async def pause_afresh(sql: Sql, number: int, now: float) -> None:
    await sql.run("UPDATE tables SET since = ? WHERE id = ? AND status = 'paused'", now, number)


async def dailies_before(sql: Sql, day: int) -> list[int]:
    return await sql.column(
        "SELECT id FROM tables WHERE status = 'playing' AND kind = 'daily' AND day < ?", day
    )


async def unfinished(sql: Sql, user: int) -> list[int]:
    """The open tables that know of a person, newest first."""
    return await sql.column(
        f"SELECT id FROM sitters CROSS JOIN tables ON id = table_id WHERE user = ? AND {OPEN}"
        " ORDER BY id DESC",
        user,
    )


async def ever_sat_at(sql: Sql, user: int) -> list[int]:
    return await sql.column("SELECT table_id FROM sitters WHERE user = ?", user)


async def still_known(sql: Sql, users: Iterable[int]) -> list[int]:
    """Those whom some table knows of, as none does after Forget me."""
    return await sql.column(
        "SELECT value FROM json_each(?) WHERE EXISTS (SELECT 1 FROM sitters WHERE user = value)",
        compact([*users]),
    )
