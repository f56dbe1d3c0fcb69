"""`chinchon run` on a full disk."""

import resource

import psutil

from tests.wire.ledger import stored_games
from tests.wire.player import Player
from tests.wire.process import CHINCHON, Bot
from tests.wire.standin import until

NO_ROOM = ("sh", "-c", 'ulimit -S -f 0; exec "$0" run', CHINCHON)


async def test_it_starts_on_a_full_disk_and_plays_once_there_is_room(bot, discord, tmp_path):
    await bot.start()
    await bot.stop()
    async with Bot(discord, tmp_path, NO_ROOM) as cramped:
        await cramped.start()
        await until(lambda: "Ready" in cramped.output)
        assert "is full" in cramped.output
        assert "Chinchón" in (await Player(discord, discord.guilds[0] + 1).command("rules")).text
        assert not (await Player(discord, discord.guilds[0] + 1).command("solo")).pictures

        room = resource.getrlimit(resource.RLIMIT_FSIZE)
        psutil.Process(cramped.process.pid).rlimit(psutil.RLIMIT_FSIZE, room)
        await until(lambda: cramped.output.count("Ready") == 2)
        assert (await Player(discord, discord.guilds[0] + 1).command("solo")).pictures
        assert (await cramped.stop())[0] == 0
    assert "Traceback" not in cramped.output, cramped.output
    assert len(stored_games(bot.database)) == 1
