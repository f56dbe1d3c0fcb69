"""How long heavy work keeps the event loop from a tap: python -m benchmarks.stalls

The metrics port is served by the loop, so it is asked for a missing page every 2 ms. Its slowest
answer during each job is the stall, to which the round trip adds a little.
"""

import asyncio
import gc
import random
import sys
import time
from collections.abc import Awaitable
from pathlib import Path
from tempfile import TemporaryDirectory

import aiohttp

from benchmarks import stock
from benchmarks.figures import Report
from data import guilds
from tests.wire.ledger import query
from tests.wire.payloads import guild_id
from tests.wire.player import Player, new_user
from tests.wire.process import Bot, free_port
from tests.wire.standin import StandIn

OWN_GAMES, MEMBERS, DUE = 1000, 5000, 5000
BOARDS = "wins", "rating", "daily", "streak", "season", "week"


async def fill(bot: Bot, player: Player) -> None:
    games, left = [stock.stages()[-1] for _ in range(50)], guild_id(7)
    with stock.filling(bot.database) as sql:
        for _ in range(OWN_GAMES):
            await stock.store(
                sql, "solo", player.channel, [player.user], random.choice(games), "normal"
            )
        for _ in range(MEMBERS // 4):
            four = [new_user() for _ in range(4)]
            await stock.store(sql, "table", player.channel, four, random.choice(games), "normal")
            await stock.store(
                sql, "daily", player.channel, four[:1], random.choice(games), "normal"
            )
        await stock.store(sql, "daily", player.channel, [player.user], games[0], "normal")
        for _ in range(DUE):
            await stock.store(
                sql, "table", left + 1, [new_user()], random.choice(games), "normal", 99
            )
        await guilds.mark_left(sql, left, 1)


async def longest_stall(bot: Bot, job: Awaitable[object]) -> float:
    working, worst = asyncio.ensure_future(job), 0.0
    address = f"http://127.0.0.1:{bot.settings['metrics_port']}/nothing"
    async with aiohttp.ClientSession() as session:
        await (await session.get(address)).read()
        while not working.done():
            began = time.monotonic()
            await (await session.get(address)).read()
            worst = max(worst, time.monotonic() - began)
            await asyncio.sleep(0.002)
    await working
    return worst


async def measure(report: Report, folder: Path) -> None:
    async with (
        StandIn() as discord,
        Bot(discord, folder, metrics_port=free_port(), tap_limit=False) as bot,
    ):
        player = Player(discord)
        await fill(bot, player)
        gc.disable()  # a pause of the stand-in would count against the bot
        await bot.start()

        async def chores() -> None:
            while await asyncio.to_thread(
                query, bot.database, "SELECT 1 FROM guilds WHERE left_at"
            ):
                await asyncio.sleep(0.2)

        async def review() -> None:
            assert "Accuracy" in (await player.tap(await player.command("daily"), "Review")).text

        async def boards() -> None:
            for board in BOARDS:
                assert (await player.command("leaderboard", board=board)).buttons

        async def export() -> None:
            answer = await player.tap(await player.command("privacy"), "Export my data")
            assert answer.files

        jobs = {
            f"the day's chores, deleting {DUE:,} games": chores,
            "a review": review,
            "/stats, working out 20 accuracies": lambda: player.command("stats"),
            f"six boards of {MEMBERS:,} people": boards,
            f"an export of {OWN_GAMES:,} games": export,
        }
        for name, job in jobs.items():
            stall = 1000 * await longest_stall(bot, job())
            report.target(stall <= 25, f"{name}: {stall:.0f} ms")
        report.target(not bot.errors, f"{len(bot.errors)} errors {bot.errors[:5]}")


def main() -> int:
    report = Report()
    with TemporaryDirectory() as folder:
        asyncio.run(measure(report, Path(folder)))
    return report.close()


if __name__ == "__main__":
    sys.exit(main())
