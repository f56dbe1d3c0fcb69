"""A person's finished games, read without their cards."""

import zlib
from dataclasses import dataclass
from typing import Any

from data import codec
from data.database import Sql
from data.model.records import Finished
from data.model.table import Seat
from data.results import NO_ACCURACY

PAGE_SIZE = 20


@dataclass(frozen=True)
class _People:
    seats: tuple[Seat, ...]
    former: tuple[tuple[int, Seat], ...] = ()


async def page(sql: Sql, user: int, number: int) -> tuple[list[Finished], bool]:
    """The newest first, and whether there are older ones."""
    rows = await sql.run(
        "SELECT id, kind, ended_at, coalesce(results.place, s.place), nullif(accuracy, ?4),"
        " packed, CAST(details AS BLOB) FROM ("
        "  SELECT * FROM sitters WHERE user = ?1 AND ended_at IS NOT NULL"
        "  ORDER BY ended_at DESC, table_id DESC LIMIT ?2 + 1 OFFSET ?2 * ?3"
        " ) AS s CROSS JOIN tables ON id = s.table_id LEFT JOIN packed_games USING (table_id)"
        " LEFT JOIN results USING (user, table_id) ORDER BY ended_at DESC, id DESC",
        *(user, PAGE_SIZE, number, NO_ACCURACY),
    )
    games = (_from_row(user, *row) for row in rows[:PAGE_SIZE])
    return [game for game in games if game], len(rows) > PAGE_SIZE


def _from_row(user: int, *row: Any) -> Finished | None:
    """None if it cannot be read, or they never had a seat in it."""
    *facts, packed, details = row
    try:
        saved = codec.load(
            _People, zlib.decompress(packed).partition(b"\n")[0] if packed else details
        )
    except (ValueError, zlib.error):
        return None
    seats = *saved.seats, *(seat for _, seat in saved.former)
    others = tuple(seat for seat in seats if seat.user not in (None, user))
    own = any(seat.user == user for seat in seats)
    return Finished._make((*facts, len(saved.seats), others)) if own else None


async def latest_chinchon(sql: Sql, user: int) -> int | None:
    """Of the games that are still kept."""
    table: int | None = await sql.value(
        "SELECT table_id FROM results INDEXED BY chinchones CROSS JOIN tables ON id = table_id"
        " WHERE user = ? AND chinchones ORDER BY table_id DESC LIMIT 1",
        user,
    )
    return table
