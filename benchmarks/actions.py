"""Every command and button, on small and large data: python -m benchmarks.actions [--rounds N]

Each action's CPU, with all that follows from it, is given as a multiple of a bare reply's: the
median of the rounds. One more round watches for stalls. An action that the tour lacks is a fault.
"""

import argparse
import asyncio
import gc
import re
import sys
from contextlib import AsyncExitStack
from functools import partial
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from benchmarks import stock, worlds
from benchmarks.cost import bare_program, bare_tap
from benchmarks.figures import Report
from benchmarks.meter import Meter
from benchmarks.tour import Tour
from bot import Settings, create_bot
from bot.cogs import COMMANDS
from tests.wire.ledger import query
from tests.wire.player import Player
from tests.wire.process import Bot, free_port
from tests.wire.standin import StandIn


def declared() -> set[str]:
    routes = create_bot(Settings(database=Path("unused"))).services.router.routes
    return {*routes, *(f"/{command.name}" for command in COMMANDS)}


async def begin(stack: AsyncExitStack, world: worlds.World) -> Tour:
    folder = Path(stack.enter_context(TemporaryDirectory()))
    discord = await stack.enter_async_context(StandIn())
    discord.limits.rules = dict.fromkeys(discord.limits.rules, (10_000, 1))
    bot = Bot(discord, folder, metrics_port=free_port(), tap_limit=False, log_level="debug")
    hero, meter = Player(discord), Meter(await stack.enter_async_context(bot))
    with stock.filling(bot.database) as sql:
        await worlds.fill(sql, world, hero)
    await bot.start()

    async def chores() -> None:
        while await asyncio.to_thread(query, bot.database, "SELECT 1 FROM guilds WHERE left_at"):
            assert not bot.errors, bot.output
            await asyncio.sleep(0.2)

    await meter.watch("the first chores", chores())
    return Tour(meter, world, hero)


async def bare_reply(stack: AsyncExitStack, like: Player) -> tuple[Meter, Player]:
    folder = Path(stack.enter_context(TemporaryDirectory()))
    discord = await stack.enter_async_context(StandIn())
    program = bare_program([await Player(like.discord).command("solo")], folder)
    bot = await (await stack.enter_async_context(Bot(discord, folder, program))).start()
    await (player := Player(discord)).command("solo")
    return Meter(bot), player


async def measure(report: Report, rounds: int) -> None:
    async with AsyncExitStack() as stack:
        tours = [await begin(stack, world) for world in (worlds.SMALL, worlds.LARGE)]
        bare, player = await bare_reply(stack, tours[0].hero)
        gc.disable()  # a pause of the stand-in would count against the bot
        for number in range(rounds + 1):
            for tour in tours:
                tour.meter.watching = number == 1  # after one, in which the caches have filled
                await tour.go()
                for _ in range(20):
                    await bare.time("bare", partial(bare_tap, player))
        for tour in tours:
            tour.meter.watching = False
            await tour.tap("export")
            tour.meter.watching = True
            await tour.taps("export forget-sure")
        describe(report, median(bare.seconds["bare"]), *(tour.meter for tour in tours))


def describe(report: Report, bare: float, small: Meter, large: Meter) -> None:
    report.note(f"a bare reply: {1000 * bare:.2f} ms")
    print("| Action | Small | Large | Large over small | Longest stall |\n|---|---|---|---|---|")
    costs = {
        name: [median(m.seconds[name]) / bare for m in (small, large)] for name in small.seconds
    }
    for name, (few, many) in sorted(costs.items(), key=lambda each: -max(each[1])):
        stall = 1000 * max(small.stalls[name], large.stalls[name])
        print(f"| {name} | {few:.1f} | {many:.1f} | {many / few:.1f} | {stall:.0f} ms |")
    report.note(
        f"the first chores stalled the loop for {1000 * large.stalls['the first chores']:.0f} ms"
    )
    missing = declared() - {re.split("[ ,]", name)[0] for name in costs}
    report.check(not missing, f"{len(costs)} actions timed, and these left out: {sorted(missing)}")
    for bot in small.bot, large.bot:
        trouble = [
            *bot.errors,
            *bot.discord.complaints,
            *re.findall(r"\w+ was refused: .*", bot.output),
        ]
        report.check(not trouble, f"{len(trouble)} errors or refusals {sorted({*trouble})[:9]}")


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=5)
    options, report = parser.parse_args(), Report()
    asyncio.run(measure(report, options.rounds))
    return report.close()


if __name__ == "__main__":
    sys.exit(main())
