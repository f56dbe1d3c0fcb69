"""Where public tables are shown. Only delivery writes here, with no regard to a table's version."""

from typing import NamedTuple

from data.database import Sql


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
