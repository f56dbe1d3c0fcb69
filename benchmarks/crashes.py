"""kill -9, and dropped gateways, at random moments of play: python -m benchmarks.crashes"""

import argparse
import asyncio
import random
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.figures import Report
from tests.wire.ledger import stored_games
from tests.wire.ordeal import Ordeal
from tests.wire.process import Bot
from tests.wire.standin import StandIn

KINDS = ["solo"] * 4 + ["daily"] * 2 + ["table"] * 2


async def endure(report: Report, blow: str, times: int, folder: Path) -> None:
    async with StandIn(guilds=500) as discord, Bot(discord, folder, tap_limit=False) as bot:
        await bot.start()
        ordeal = Ordeal(bot, KINDS)
        for number in range(1, times + 1):
            # Every tenth round of play outlasts the chores that follow a start.
            after = random.uniform(2, 3) if number % 10 == 5 else random.uniform(0, 0.5)
            if blow == "kills":
                await ordeal.kill(after, again_after=None if number % 10 else random.random())
            else:
                await ordeal.drop(after, resumable=number % 10 != 0)
        faults = await ordeal.finish(seconds=600)
        report.check(
            not faults,
            f"{times} {blow}: {len(faults)} faults in {len(stored_games(bot.database)):,} games,"
            f" {len(discord.interactions.taps):,} taps and {ordeal.ledger.states:,} shown hands",
        )
        report.note(f"{discord.gateway.identified} sessions, {discord.gateway.resumed} resumed")
        for fault in faults[:20]:
            report.note(fault)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--times", type=int, default=200)
    parser.add_argument("--only", choices=["kills", "drops"])
    options, report = parser.parse_args(), Report()
    for blow in [options.only] if options.only else ["kills", "drops"]:
        with TemporaryDirectory() as folder:
            asyncio.run(endure(report, blow, options.times, Path(folder)))
    return report.close()


if __name__ == "__main__":
    sys.exit(main())
