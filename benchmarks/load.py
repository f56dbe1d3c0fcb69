"""Many live games at once: python -m benchmarks.load [steady | breaking | flooder]"""

import argparse
import asyncio
import gc
import math
import sys
import time
from collections import Counter
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.crowd import Crowd, Spell
from benchmarks.figures import Report, percentile, spread
from benchmarks.flooder import flooder
from tests.wire.ledger import Ledger, result_faults
from tests.wire.process import Bot
from tests.wire.standin import StandIn

INTERVAL = 15
FIRST_RATE = 60


def waits(spell: Spell) -> list[float]:
    return [slot.seconds for slot in spell.slots]


def follows(spell: Spell) -> list[float]:
    return [came - due for due, came in spell.follows]


def served(fates: Counter[str]) -> float:
    return (fates["applied"] + fates["asked about"]) / fates.total()


async def steady(report: Report, crowd: Crowd, seconds: float) -> None:
    bot, cpu, own, peak = crowd.bot, crowd.bot.cpu_seconds, time.process_time(), 0.0
    running = asyncio.create_task(crowd.run(INTERVAL, seconds))
    while not (await asyncio.wait([running], timeout=0.5))[0]:
        peak = max(peak, bot.megabytes)
    cpu, own = (bot.cpu_seconds - cpu) / seconds, (time.process_time() - own) / seconds
    await crowd.rest()
    spell = running.result()
    fates = crowd.fates(spell)
    report.note(f"moves: {spread(waits(spell))}")
    report.note(f"served: {served(fates):.2%} of the scheduled moves {dict(fates)}")
    report.note(f"other taps: {spread(spell.extras)}")
    report.note(f"other panels and tables: {spread(follows(spell))}")
    report.check(not spell.stuck, f"stuck: {len(spell.stuck)} games")
    report.note(f"memory: at most {peak:.0f} MB")
    report.note(f"{spell.replaced} games replaced; cores used: bot {cpu:.2f}, stand-in {own:.2f}")
    channel_calls = sum(n for (_, r), n in bot.discord.requests.items() if "channels" in r)
    report.note(f"calls under the global limit: {channel_calls / seconds:.1f} a second")
    each = channel_calls / max(spell.table_turns, 1)
    report.note(f"that is {each:.2f} for each turn at a server's table")


async def breaking(report: Report, crowd: Crowd, seconds: float) -> None:
    """Raise the rate until three steps have failed, then go back to the first."""
    ledger, failures, rate = Ledger(crowd.discord), 0, FIRST_RATE
    while failures < 3:
        failures += not await step(report, crowd, rate, seconds)
        rate += 20 if not failures else 100
    await step(report, crowd, FIRST_RATE, seconds)
    report.check(await step(report, crowd, FIRST_RATE, seconds), "it recovers by itself")
    faults = ledger.audit(crowd.bot.database) + result_faults(crowd.bot.database)
    report.check(not faults, f"{len(faults)} faults in {ledger.states:,} shown hands {faults[:5]}")


async def step(report: Report, crowd: Crowd, rate: int, seconds: float) -> bool:
    bot, refused = crowd.bot, crowd.discord.refusals[429]
    began, cpu, own = time.monotonic(), bot.cpu_seconds, time.process_time()
    spell = await crowd.run(len(crowd.parties) / rate, seconds)
    took, memory = time.monotonic() - began, bot.megabytes
    cpu, own = (bot.cpu_seconds - cpu) / took, (time.process_time() - own) / took
    await crowd.rest()
    taps = [slot.tap for slot in spell.slots if slot.tap]
    drawn = [seconds for seconds in waits(spell) if seconds < math.inf]
    share, late = served(crowd.fates(spell)), percentile(follows(spell), 0.99)
    holds = share >= 0.99 and percentile(drawn, 0.99) < 1 and max(drawn) < 3 and late < 3
    report.note(
        f"{rate} moves/s (+{len(spell.extras) / took:.0f} other taps) "
        f"{'holds' if holds else 'BREAKS'}: served {share:.1%}, {spread(drawn)};"
        f" acknowledged first {sum(tap.deferred for tap in taps)},"
        f" busy {sum(slot.busy for slot in spell.slots)},"
        f" expired {sum(tap.acknowledged is None for tap in taps)};"
        f" 99% of tables {late:.1f} s, 429s {crowd.discord.refusals[429] - refused};"
        f" cores {cpu:.2f} + {own:.2f}, {memory:.0f} MB"
    )
    return holds


TRIALS = {
    "steady": (steady, 3000, 600),
    "breaking": (breaking, 3000, 15),
    "flooder": (flooder, 1000, 30),
}


async def run(report: Report, trial: str, games: int, seconds: float, folder: Path) -> None:
    async with StandIn(guilds=1000) as discord, Bot(discord, folder) as bot:
        crowd = Crowd(bot)
        await crowd.gather(games)
        discord.requests.clear()
        gc.disable()  # a pause of the stand-in would count against the bot
        await TRIALS[trial][0](report, crowd, seconds)
        report.note(f"refusals by the stand-in: {dict(discord.refusals)}")
        trouble = bot.errors + discord.complaints
        report.check(not trouble, f"{len(trouble)} errors or malformed requests {trouble[:5]}")


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("trial", nargs="?", choices=TRIALS, default="steady")
    parser.add_argument("--games", type=int)
    parser.add_argument("--seconds", type=float, help="of the trial, or of each of its steps")
    options, report = parser.parse_args(), Report()
    _, games, seconds = TRIALS[options.trial]
    with TemporaryDirectory() as folder:
        sizes = options.games or games, options.seconds or seconds
        asyncio.run(run(report, options.trial, *sizes, Path(folder)))
    return report.close()


if __name__ == "__main__":
    sys.exit(main())
