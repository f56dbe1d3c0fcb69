"""One page of a server's leaderboard, with the caller's own row."""

from typing import NamedTuple

from data.database import Sql
from data.model.records import Page, Row

PAGE_SIZE = 10
WEEK_DAYS = 5
ON_THE_BOARDS = (
    "user NOT IN (SELECT user FROM members INDEXED BY off_the_boards"
    " WHERE guild = ?1 AND off IS NOT NULL)"
)


class Board(NamedTuple):
    """SQL in which ?1 is the server and ?2 the period or the day."""

    order: str
    """Selects `user` and `merit` for everybody on the board."""
    facts: str
    """Selects one person's facts, given `picked.user`."""
    indexed: bool
    """Whether an index holds `order`; if not, it is worked out once and kept for the query."""


WINS = Board(
    "SELECT user, merit FROM totals WHERE guild = ?1 AND period = ?2",
    "wins, games, chinchones FROM picked CROSS JOIN totals AS t"
    " ON t.guild = ?1 AND period = ?2 AND t.user = picked.user",
    indexed=True,
)
RATING = Board(
    "SELECT user, merit FROM ratings WHERE guild = ?1",
    "mu, sigma, score, games FROM picked CROSS JOIN ratings AS t"
    " ON t.guild = ?1 AND t.user = picked.user",
    indexed=True,
)
DAILY = Board(
    "SELECT user, merit FROM members CROSS JOIN attempts USING (user)"
    " WHERE guild = ?1 AND day = ?2",
    "outcome, total, per_round, turns FROM picked CROSS JOIN attempts AS t"
    " ON day = ?2 AND t.user = picked.user",
    indexed=False,
)
STREAK = Board(
    "SELECT user, -streak * 100000 - best_streak AS merit"
    " FROM members CROSS JOIN players USING (user) WHERE guild = ?1 AND alive_until >= ?2",
    "streak, best_streak FROM picked CROSS JOIN players AS t ON t.user = picked.user",
    indexed=False,
)
SEASON = Board(
    "SELECT user, merit FROM seasons WHERE guild = ?1 AND month = ?2",
    "points, games FROM picked CROSS JOIN seasons AS t"
    " ON t.guild = ?1 AND month = ?2 AND t.user = picked.user",
    indexed=True,
)
PAST = Board(
    "SELECT user, place AS merit FROM placings WHERE guild = ?1 AND event = ?2",
    "points, games, place FROM picked CROSS JOIN placings AS t"
    " ON t.guild = ?1 AND event = ?2 AND t.user = picked.user",
    indexed=False,
)
_FINISHED = (
    "pars CROSS JOIN attempts AS a"
    " WHERE a.day = pars.day AND a.user = members.user AND outcome != 'unfinished'"
)
# The merit holds the days short of five, and the mean gap to par in ten-thousandths plus 1,000.
# Sorting a person's days is slow, so it is done only for those who have some to drop.
WEEK = Board(
    f"""
    WITH pars AS MATERIALIZED (
        SELECT day, json_extract(par, '$[2]') AS par FROM days WHERE day BETWEEN ?2 AND ?2 + 6
    )
    SELECT members.user, max({WEEK_DAYS} - count(*), 0) * 100000000 + CAST(round((1000 + iif(
        count(*) <= {WEEK_DAYS},
        avg(per_round - par),
        (SELECT avg(gap) FROM (
            SELECT per_round - par AS gap FROM {_FINISHED} ORDER BY gap LIMIT {WEEK_DAYS}
        ))
    )) * 10000) AS INTEGER) AS merit
    FROM members CROSS JOIN {_FINISHED} AND guild = ?1 GROUP BY members.user
    """,
    f"{WEEK_DAYS} - picked.merit / 100000000, picked.merit % 100000000 / 10000.0 - 1000"
    " FROM picked",
    indexed=False,
)


async def page(sql: Sql, board: Board, guild: int, key: object, number: int, user: int) -> Page:
    """Page `number`, counted from 0, or the last one if there are fewer."""
    found = await sql.run(
        f"""
        WITH board AS {"NOT " if board.indexed else ""}MATERIALIZED (
            SELECT * FROM ({board.order}) WHERE {ON_THE_BOARDS}
        ),
        last AS MATERIALIZED (SELECT (count(*) - 1) / {PAGE_SIZE} AS page FROM board),
        picked AS MATERIALIZED (
            SELECT *, 0 AS own FROM (
                SELECT * FROM board ORDER BY merit, user
                LIMIT {PAGE_SIZE} OFFSET {PAGE_SIZE} * (SELECT min(page, ?3) FROM last)
            )
            UNION ALL SELECT *, 1 FROM board WHERE user = ?4
        )
        SELECT (SELECT page FROM last),
            (SELECT count(*) FROM board
                WHERE merit < (SELECT min(merit) FROM picked WHERE NOT own)),
            (SELECT count(*) FROM board WHERE merit < (SELECT merit FROM picked WHERE own)),
            own, picked.merit, picked.user,
            (SELECT name FROM members WHERE guild = ?1 AND user = picked.user),
            (SELECT username FROM members WHERE guild = ?1 AND user = picked.user), {board.facts}
        ORDER BY picked.merit, picked.user
        """,
        *(guild, key, max(number, 0), user),
    )
    if not found:
        return Page()
    last, above_page, above_own = found[0][:3]
    number = min(max(number, 0), last)
    merits = [row[4] for row in found if not row[3]]
    rows, own = [], None
    for _, _, _, is_own, merit, person, name, username, *facts in found:
        if is_own:
            own = Row(above_own + 1, person, name or "", tuple(facts), username or "")
        else:
            # The page's first rows may tie with rows of an earlier page.
            above = above_page if merit == merits[0] else number * PAGE_SIZE + merits.index(merit)
            rows.append(Row(above + 1, person, name or "", tuple(facts), username or ""))
    return Page(tuple(rows), own, number, last + 1)
