"""Storing and finding tournaments, and how each person finished each stage."""

from dataclasses import replace

from data import codec
from data.codec import compact, json_field
from data.database import Conflict, Sql
from data.model.tournament import Tournament
from data.unreadable import Unreadable
from engine.tournament import Finish

_FINISH = "stage, table_number, user, points, card_points, rounds, played, own"


async def insert(sql: Sql, tournament: Tournament, now: float) -> Tournament:
    number = await sql.value(
        "INSERT INTO tournaments (guild, channel, parent, open, since, details)"
        " VALUES (?, ?, ?, 1, 0, '') RETURNING id",
        *(tournament.guild, tournament.channel, tournament.parent),
    )
    return await update(sql, replace(tournament, id=number), now)


async def update(sql: Sql, tournament: Tournament, now: float) -> Tournament:
    saved = replace(tournament, version=tournament.version + 1)
    if not await sql.any(
        "UPDATE tournaments SET details = ?, since = iif(open, ?, since), open = ?,"
        " version = version + 1 WHERE id = ? AND version = ? RETURNING 1",
        *(codec.dump(saved), now, not saved.ended, saved.id, tournament.version),
    ):
        raise Conflict
    await sql.run("DELETE FROM entrants WHERE tournament = ?", saved.id)
    await sql.run(
        "INSERT INTO entrants SELECT ?, value FROM json_each(?)",
        saved.id,
        compact([*saved.known_people]),
    )
    return saved


async def load(sql: Sql, number: int) -> Tournament | None:
    details = await sql.value("SELECT CAST(details AS BLOB) FROM tournaments WHERE id = ?", number)
    try:
        return None if details is None else codec.load(Tournament, details)
    except Exception as error:
        raise Unreadable(type(error).__name__) from None


async def in_channel(sql: Sql, channel: int) -> list[int]:
    query = "SELECT id FROM tournaments WHERE channel = ? AND open ORDER BY id DESC"
    return await sql.column(query, channel)


async def in_guild(sql: Sql, guild: int, channel: int | None) -> list[int]:
    return await sql.column(
        "SELECT id FROM tournaments WHERE open AND guild = ?1"
        " AND (?2 IS NULL OR ?2 IN (channel, parent))",
        *(guild, channel),
    )


async def booked(sql: Sql, guild: int) -> list[int]:
    """A server's booked sign-ups, and its weekly tournaments in play, the earliest first."""
    names = "slot", "phase", "weekly", "starts_at"
    slot, phase, weekly, starts = (json_field("details", name) for name in names)
    return await sql.column(
        f"SELECT id FROM tournaments WHERE open AND guild = ? AND {slot} IS NOT NULL"
        f" AND ({phase} IS NULL OR {weekly}) ORDER BY {starts}",  # a sign-up's phase is the default
        guild,
    )


async def deadlines(sql: Sql) -> list[tuple[int, int, object]]:
    """The id, server and deadline of each that is open. A sign-up's gets no lost time back."""
    due, stage = json_field("details", "due"), json_field("details", "stage")
    return await sql.run(f"SELECT id, guild, iif({stage}, {due}, NULL) FROM tournaments WHERE open")


async def of_person(sql: Sql, user: int) -> list[int]:
    return await sql.column("SELECT tournament FROM entrants WHERE user = ?", user)


async def add_finish(sql: Sql, tournament: int, finish: Finish) -> None:
    await sql.run(
        f"INSERT OR IGNORE INTO finishes (tournament, {_FINISH})"
        " SELECT id, ?, ?, ?, ?, ?, ?, ?, ? FROM tournaments WHERE id = ?",
        *(*finish, tournament),
    )


async def rename(sql: Sql, tournament: int, user: int, stand_in: int) -> None:
    query = "UPDATE finishes SET user = ? WHERE tournament = ? AND user = ?"
    await sql.run(query, stand_in, tournament, user)


async def finishes(sql: Sql, tournament: int) -> list[Finish]:
    rows = await sql.run(f"SELECT {_FINISH} FROM finishes WHERE tournament = ?", tournament)
    return [Finish._make(row) for row in rows]
