"""A whole tournament, through a kill -9: python -m benchmarks.tournament

Time in which the bot is idle is skipped (Linux only). Its work takes real time, and its waits for
rate limits count in full, so the lags are those that a run in real time would have.
"""

import argparse
import asyncio
import gc
import math
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.figures import Report, spread
from tests.wire.game_night import GameNight
from tests.wire.skipping import SkippingBot
from tests.wire.standin import StandIn


def describe(report: Report, night: GameNight) -> None:
    lags, discord = night.lags, night.discord
    for name, measured in (
        ("a tap's own panel", lags.answers),
        ("the other panels at its table", lags.others),
        ("panels carried to a new stage", lags.carried),
        ("the public message", lags.public),
    ):
        seconds = lags.apart_from_the_outage(measured)
        report.note(f"{name}: {spread(seconds)}")
    every = lags.apart_from_the_outage(lags.answers + lags.others + lags.carried)
    report.note(f"all panels together: {spread(every)}")
    lost = sum(lag.ended == math.inf for lag in lags.answers)
    report.note(
        f"left out above: the outage, of {lags.outage.seconds:.1f} s; {lost} taps were lost"
    )
    pings = sum(bool(post.content) for post in night.posts.values())
    left = len(discord.messages.public[night.host.channel])
    report.note(f"posted: {len(night.posts) - pings} messages and {pings} pings; {left} are left")
    report.note(f"{discord.refusals[429]} answers of 429")
    report.note(f"refusals by the stand-in: {dict(discord.refusals)}")
    faults = night.faults()
    report.check(not faults, f"{len(faults)} faults in {night.ledger.states:,} shown hands")
    for fault in faults[:20]:
        report.note(fault)


async def run(report: Report, people: int, stages: int, folder: Path) -> None:
    async with StandIn() as discord, SkippingBot(discord, folder) as bot:
        night = GameNight(await bot.start(), people, stages)
        gc.disable()  # a pause of the stand-in would count against the bot
        real, played = time.monotonic(), discord.clock.monotonic()
        await night.play()
        real, played = time.monotonic() - real, discord.clock.monotonic() - played
        report.note(f"{people} people played for {played / 60:.0f} minutes, in {real:.0f} s")
        describe(report, night)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--people", type=int, default=64)
    parser.add_argument("--stages", type=int, default=3)
    options, report = parser.parse_args(), Report()
    with TemporaryDirectory() as folder:
        asyncio.run(run(report, options.people, options.stages, Path(folder)))
    return report.close()


if __name__ == "__main__":
    sys.exit(main())
