"""Where public tables are shown. Only delivery writes here, with no regard to a table's version."""

from typing import NamedTuple

from data.database import Sql
from data.snapshots import compact


class Placement(NamedTuple):
    channel: int
    message: int | None = None
    first: int = 0
    """The message shows the showdowns `game.rounds[first:last]`."""
    last: int = 0
    ping: int | None = None
    ping_step: int = -1
    """The step at which the latest ping was sent."""
    final: bool = False
    """The table has ended, and its channel needs nothing more."""
    reminded: int = -1
    """The step of the latest slow turn whose player was told that it is running out."""

    @property
    def showdowns(self) -> slice:
        return slice(self.first, self.last)


_COLUMNS = ", ".join(Placement._fields)


async def load(sql: Sql, table: int) -> Placement | None:
    row = await sql.row(f"SELECT {_COLUMNS} FROM placements WHERE table_id = ?", table)
    return Placement(*row) if row else None


async def save(sql: Sql, table: int, placement: Placement) -> None:
    """Does nothing for a table that has been erased."""
    await sql.run(
        f"INSERT OR REPLACE INTO placements (table_id, {_COLUMNS})"
        f" SELECT id{', ?' * len(placement)} FROM tables WHERE id = ?",
        *placement,
        table,
    )


class TournamentPlacement(NamedTuple):
    message: int | None = None
    page: int = 0
    """Which of the tournament's messages it is; 0 is the sign-up's."""
    final: bool = False


async def load_tournament(sql: Sql, number: int) -> TournamentPlacement:
    query = "SELECT message, page, final FROM tournament_placements WHERE tournament = ?"
    return TournamentPlacement(*await sql.row(query, number) or ())


async def save_tournament(sql: Sql, number: int, placement: TournamentPlacement) -> None:
    await sql.run(
        "INSERT INTO tournament_placements (tournament, message, page, final)"
        " SELECT id, ?2, ?3, ?4 FROM tournaments WHERE id = ?1"
        " ON CONFLICT DO UPDATE SET message = ?2, page = ?3, final = ?4",
        *(number, *placement),
    )


async def load_pings(sql: Sql, number: int) -> list[int]:
    query = "SELECT value FROM tournament_placements, json_each(pings) WHERE tournament = ?"
    return await sql.column(query, number)


async def save_pings(sql: Sql, number: int, messages: list[int]) -> None:
    await sql.run(
        "INSERT INTO tournament_placements (tournament, pings)"
        " SELECT id, ?2 FROM tournaments WHERE id = ?1 ON CONFLICT DO UPDATE SET pings = ?2",
        *(number, compact(messages)),
    )
