"""Discord tells of a member's leaving only when it is asked about them."""

from tests.wire.player import Player


async def test_a_leaver_drops_off_the_boards_until_they_return(skipping_bot, discord):
    bot, reader, leaver = skipping_bot, Player(discord), Player(discord)
    await leaver.command("daily")
    while not leaver.finished:
        await bot.skip(1)
        await leaver.step()

    async def is_listed():
        await bot.skip(11 * 60)  # longer than an answer is remembered
        return leaver.name in (await reader.command("leaderboard", board="streak")).text

    assert await is_listed()
    discord.places.departed.add((discord.guilds[0], leaver.user))
    assert not await is_listed()
    assert discord.refusals == {10007: 1}
    discord.places.departed.clear()
    assert await is_listed()
