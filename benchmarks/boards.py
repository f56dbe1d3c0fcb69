"""Each board's query against the number of stored results: python -m benchmarks.boards"""

import asyncio
import random
import sqlite3
import statistics
import tempfile
import time
from contextlib import closing
from pathlib import Path

from data import boards
from data.database import Database
from data.files import migrate
from data.model.records import Score
from data.results import WIN_MERIT

PLAYERS = 20_000
TODAY = 740_000
MONTH = "2026-12"
QUERIES = {
    "wins, month": (boards.WINS, MONTH),
    "wins, all": (boards.WINS, "all"),
    "rating": (boards.RATING, None),
    "daily": (boards.DAILY, TODAY),
    "season": (boards.SEASON, MONTH),
    "week": (boards.WEEK, TODAY - 6),
    "streak": (boards.STREAK, TODAY - 1),
}


def fill(path: Path, results: int, guilds: int) -> list[int]:
    """The worst case: everybody is rated, has a streak and has played today. Gives their ids."""
    migrate(path)
    chance = random.Random(1)
    users = [chance.getrandbits(60) for _ in range(PLAYERS)]
    members = [(1 + index % guilds, user) for index, user in enumerate(users)]
    with closing(sqlite3.connect(path)) as db, db:
        db.executemany("INSERT INTO members VALUES (?, ?, 'A player', 'player', NULL)", members)
        db.executemany(
            "INSERT INTO results VALUES (?2, ?3, ?1, ?4, 1, 1, ?5, 5, 60, 1, 0, 0, NULL)",
            (
                (*chance.choice(members), table, f"2026-{chance.randint(9, 12):02}", table % 4 == 0)
                for table in range(results)
            ),
        )
        for period in "month", "'all'":
            db.execute(
                f"INSERT INTO totals SELECT guild, {period}, user, count(*), sum(won), sum(rounds),"
                " sum(points), sum(cuts), sum(cleans), sum(chinchones),"
                f" count(*) - {WIN_MERIT} * sum(won) FROM results GROUP BY 1, 2, 3"
            )
        for guild, user in members:
            rating, streak = chance.randrange(800, 1600), chance.randrange(1, 60)
            db.execute("INSERT INTO ratings VALUES (?, ?, 25, 3, ?, 9, -?3)", (guild, user, rating))
            db.execute(
                "INSERT INTO players (user, streak, best_streak, alive_until)"
                " VALUES (?, ?2, ?2, ?)",
                (user, streak, TODAY),
            )
            db.execute(
                "INSERT INTO seasons VALUES (?, ?, ?, ?, 9, -?4)", (guild, MONTH, user, streak)
            )
        for day in range(TODAY - max(results // PLAYERS // 2, 6), TODAY + 1):
            db.execute("INSERT INTO days VALUES (?, '0', '[\"lost\", 60, 12.0, 20]')", (day,))
            scores = (Score("lost", 60, chance.uniform(0, 30), 20) for _ in users)
            db.executemany(
                "INSERT INTO attempts VALUES (?, ?, 0, ?, ?, ?, ?, ?)",
                ((day, user, s.merit, *s) for user, s in zip(users, scores, strict=True)),
            )
    return [user for guild, user in members if guild == 1]


async def measure(path: Path, callers: list[int]) -> dict[str, float]:
    """For each board, the slower of the first and the last page: the median of 15 callers."""
    db, found = Database(path), {}
    await db.open()
    for name, (board, key) in QUERIES.items():
        medians = []
        for number in 0, PLAYERS:
            times = []
            for caller in callers[:15]:
                start = time.perf_counter()
                page = await boards.page(db.reader, board, 1, key, number, caller)
                times.append(time.perf_counter() - start)
                assert page.rows
            medians.append(statistics.median(times))
        found[name] = 1000 * max(medians)
    await db.close()
    return found


def main() -> None:
    print(f"| Results | Servers | {' | '.join(QUERIES)} |")
    for guilds in 1000, 1:
        for results in 100_000, 1_000_000:
            with tempfile.TemporaryDirectory() as folder:
                path = Path(folder, "boards.db")
                found = asyncio.run(measure(path, fill(path, results, guilds)))
            figures = " | ".join(f"{each:.1f} ms" for each in found.values())
            print(f"| {results:,} | {guilds:,} | {figures} |")


if __name__ == "__main__":
    main()
