"""Tables in threads, where Discord archives, hides and refuses them."""

import pytest

from bot.tables.delivery.threads import ARCHIVE_AFTER
from tests.wire.ledger import only_game, stored_games
from tests.wire.payloads import APPLICATION, PRIVATE_THREAD
from tests.wire.player import Player

DAY = 86400
CREATING = "POST", "/channels/{channel_id}/messages/{message_id}/threads"


@pytest.fixture
def bot(skipping_bot):
    return skipping_bot


async def deal(bot, channel=None, **options):
    """A game of two people, who are given with the one on turn first."""
    host, guest = Player(bot.discord, channel), Player(bot.discord, channel)
    lobby = await host.command("play", players=2, **options)
    await guest.tap(lobby, "Join")
    await bot.skip(1)
    if lobby.button("Start") and not lobby.deleted:
        await host.tap(lobby, "Start")
    await bot.skip(10)
    return sorted((host, guest), key=lambda player: not player.move())


async def take_a_turn(bot, player):
    await player.tap(player.table, "My hand")
    await draw_and_discard(bot, player)


async def draw_and_discard(bot, player):
    """One turn and no more, since whoever cuts may also open the next round."""
    before = moves_made(bot)
    while moves_made(bot) < before + 2:
        await player.step()
    await bot.skip(10)


def moves_made(bot):
    return sum(len(game.moves) for game in stored_games(bot.database).values())


def threads(discord):
    return discord.places.threads(discord.guilds[0])


async def test_a_second_table_gets_a_thread_which_is_archived_after_its_game(bot, discord):
    first, _ = await deal(bot, turn_time=0)
    ana = Player(discord)
    answer = await ana.command("play")
    [thread] = threads(discord)
    assert f"<#{thread.id}>" in answer.text
    lead = discord.messages.by_id[thread.id]
    assert discord.messages.public[first.channel][-1] is lead

    ana.channel = thread.id
    await ana.tap(await bot.skip_until(lambda: ana.table), "Start")
    await bot.skip(1)
    await ana.command("leave")
    await bot.skip(ARCHIVE_AFTER - 60)
    assert not thread.archived
    await bot.stop()
    await bot.start()
    await bot.skip_until(lambda: thread.archived, ARCHIVE_AFTER + 60)
    assert not discord.refusals


async def test_several_tables_get_threads_within_minutes(bot, discord):
    await deal(bot)
    for _ in range(2):
        assert "Your table is in" in (await Player(discord).command("play", players=2)).text
        guest = Player(discord, threads(discord)[-1].id)
        await guest.tap(await bot.skip_until(lambda guest=guest: guest.table), "Join")
    assert len(threads(discord)) == 2


async def test_a_slow_game_goes_on_in_a_thread_that_discord_has_archived(bot, discord):
    first, second = await deal(bot, turn_time=DAY)
    [thread] = threads(discord)
    discord.threads.archive(thread)

    # Commands do not work in an archived thread, but its channel reaches the game.
    await first.command("hand")
    await draw_and_discard(bot, first)
    assert discord.refusals[50083]
    assert not thread.archived
    second.channel = thread.id
    shown = [message for message in discord.messages.public[thread.id] if message.buttons]
    assert shown == [second.table, shown[-1]]
    assert f"<@{second.user}>" in shown[-1].content
    await take_a_turn(bot, second)
    assert len(only_game(bot.database).moves) == 4


async def test_a_locked_thread_ends_its_game(bot, discord):
    thread = discord.threads.open(discord.guilds[0] + 1, owner=1)
    await deal(bot, thread.id)
    discord.threads.archive(thread, locked=True)
    await bot.skip(600)
    assert only_game(bot.database).status == "closed"
    assert discord.refusals.total() <= 1


async def test_a_private_thread_has_a_table_only_once_the_bot_is_in_it(bot, discord):
    thread = discord.threads.open(discord.guilds[0] + 1, owner=1, kind=PRIVATE_THREAD)
    refusal = await Player(discord, thread.id).command("play")
    assert "private thread" in refusal.text
    assert discord.messages.public[thread.id] == []

    discord.threads.admit(thread, APPLICATION)
    first, _ = await deal(bot, thread.id)
    before = first.table.text
    await take_a_turn(bot, first)
    assert first.table.text != before
    assert "cannot make a thread here" in (await Player(discord, thread.id).command("play")).text
    assert not discord.refusals


async def test_without_the_permission_the_refusal_names_it(bot, discord):
    discord.places[discord.guilds[0] + 1].deny("create_public_threads")
    await deal(bot)
    assert "Create Public Threads" in (await Player(discord).command("play")).text
    assert not discord.requests[CREATING]


async def test_at_the_cap_on_threads_a_slow_game_stays_in_its_channel(bot, discord):
    discord.threads.cap = 0
    first, second = await deal(bot, turn_time=DAY)
    assert "no new thread" in (await Player(discord).command("play")).text
    await take_a_turn(bot, first)
    assert discord.refusals == {160006: 2}
    [table, ping] = discord.messages.public[first.channel]
    assert table.button("My hand")
    assert f"<@{second.user}>" in ping.content


@pytest.mark.parametrize("seconds", [20, 280], ids=["library-waits", "library-gives-up"])
async def test_a_429_on_making_a_thread_holds_nothing_up(bot, discord, seconds):
    first, _ = await deal(bot, turn_time=0)
    usual, discord.limits.rules["threads"] = discord.limits.rules["threads"], (0, seconds)
    ana = Player(discord)
    asking = ana.command("play")
    await bot.skip_until(lambda: asking.answer, 10)
    assert "no new thread" in asking.answer.text
    before = first.table.text
    await take_a_turn(bot, first)
    assert first.table.text != before

    discord.limits.rules["threads"] = usual
    await bot.skip(seconds)
    assert threads(discord) == []
    assert not any("this thread" in each.text for each in discord.messages.public[ana.channel])
    assert "Your table is in" in (await ana.command("play")).text
    assert discord.refusals[429] == 1


async def test_a_thread_whose_making_went_unanswered_is_used(bot, discord):
    await deal(bot)
    discord.mishaps.append(("POST", "/threads", "unanswered"))
    ana = Player(discord)
    asking = ana.command("play")
    await bot.skip(30)
    [thread] = threads(discord)
    assert f"<#{thread.id}>" in asking.answer.text
    assert Player(discord, thread.id).table.button("Start")


async def test_a_slow_game_is_played_from_the_bots_dm(bot, discord):
    first, second = await deal(bot, turn_time=DAY)
    [thread] = threads(discord)
    first.channel = discord.places.chat(APPLICATION, first.user).id
    assert "Your hand" in (await first.command("hand")).text
    await draw_and_discard(bot, first)
    assert f"<@{second.user}>" in discord.messages.public[thread.id][-1].content
    assert not discord.refusals
