"""How the files of 0.2.0 were made. They are never made again by a later release.

Copy this folder into a checkout of that release, and there: pytest tests/bot/upgrades/make.py
"""

from data import tables as stored
from tests.bot.upgrades import club


async def test_make(room, monkeypatch):
    await club.furnish(room, monkeypatch)
    games, people = {}, iter(room.people)

    async def command(name, command, member, **options):
        room.channel = room.places[name.removesuffix("-since")]
        await room.slash(member, command, **options)

    async def lobby(name, **options):
        host = next(people)
        await command(name, "play", host, **options)
        await room.tap(next(people), "Join", room.board())
        games[name] = (await room.table()).id
        return host

    async def table(name, seconds=300, turns=3):
        await room.tap(await lobby(name, turn_time=seconds), "Start", room.board())
        for _ in range(turns):
            await room.turn()

    async def on_turn(number):
        found = await room.table(number)
        return next(m for m in room.people if m.id == found.seats[found.game.turn].user), found

    await command("tournament", "tournament", next(people), stages=2, starts_in=20)
    for _ in range(4):
        await room.tap(next(people), "Join", room.board())
    await table("paused", 30, turns=1)
    await table("slow", 86400)
    await room.wait(19 * 60)
    assert (await room.table(games["paused"])).status == "paused"

    await command("aside-solo", "solo", next(people))
    games["aside-solo"] = (await room.table()).id
    await room.turn()
    await table("aside-table")
    await lobby("aside-lobby")
    await table("aside-finished")
    await room.play()
    await table("aside-taken")
    await table("table")
    await table("drawn")

    aside, load = [games[name] for name in club.ASIDE], stored.load

    async def load_with_a_bug(sql, number):
        if number in aside:
            raise stored.Unreadable("KeyError")
        return await load(sql, number)

    with monkeypatch.context() as bug:
        bug.setattr(stored, "load", load_with_a_bug)
        await room.restart()
        for number in aside:
            assert await room.as_bot(room.services.tables.load(number)) is None
    assert await room.rows("SELECT count(*) FROM tables WHERE status = 'damaged'") == [(5,)]

    await table("aside-taken-since", turns=1)
    await lobby("lobby")
    await table("tokens")
    assert (await room.table()).terms.tokens
    await room.wait(65)
    assert room.pings(room.places["drawn"])
    await room.slash(
        (await on_turn(games["drawn"]))[0], "draw", room.places["drawn"], source="stock"
    )

    room.channel = room.places["tournament"]
    for (number,) in await room.rows("SELECT id FROM tables WHERE kind = 'stage'"):
        await room.tap((await on_turn(number))[0], "My hand", room.pings()[0])
        for _ in range(2):
            await room.button_move(*await on_turn(number))
    await room.wait(5)
    for place in room.channel, room.places["table"], *room.places["slow"].threads:
        assert room.pings(place)
    await room.bot.close()
    club.save(room, "0.2.0", games)
