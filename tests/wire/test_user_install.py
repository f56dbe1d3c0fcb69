"""Games on interaction tokens alone: in DMs, group DMs and servers without the bot."""

import pytest

from bot.live.buttons import rules_code
from engine import Rules
from tests.wire.chat import Chat
from tests.wire.interactions import TOKEN_LIFE, NotOffered
from tests.wire.ledger import query, stored_games

HOUR = 3600
ONE_ROUND = rules_code(Rules(rounds=1))


@pytest.fixture
def bot(skipping_bot):
    return skipping_bot


@pytest.fixture
def chat_of(bot, discord):
    """Whatever else a test shows, these hold for every chat in it."""
    chats = []

    def make(*people_and_place):
        chats.append(Chat(bot, *people_and_place))
        return chats[-1]

    yield make
    assert [fault for chat in chats for fault in chat.faults] == []
    of_places = "/channels", "/guilds", "/users/@me/channels"
    assert [route for _, route in discord.requests if route.startswith(of_places)] == []


def calls_as_the_bot(discord):
    by_token = "/interactions", "/webhooks"
    return {call: n for call, n in discord.requests.items() if not call[1].startswith(by_token)}


@pytest.mark.parametrize(("people", "rules"), [(2, "Quick to 50"), (5, "Three rounds")])
async def test_a_game_lasts_over_an_hour_and_through_a_crash(bot, discord, chat_of, people, rules):
    lasted = 0
    while lasted < HOUR:  # an early chinchón is rare, but ends a game
        chat, began, turns = chat_of(people), discord.clock.monotonic(), 0
        await chat.deal(rules)
        at_login = calls_as_the_bot(discord)
        while chat.stored.status != "over":
            if (turns := turns + 1) == 8:
                await bot.kill()
                await bot.start()
                at_login = calls_as_the_bot(discord)
            # Past the hour they hurry, to spare the test's own time.
            await chat.take_a_turn(think=250 if turns < 20 else 0)
        lasted = discord.clock.monotonic() - began

    assert "Wins in this chat" in chat.table.text
    assert any("integration_type=1" in message.text for message in chat.messages)
    assert not any("ran out of time" in message.text for message in chat.messages)
    results = query(bot.database, "SELECT user FROM results")
    assert all(results.count((player.user,)) == 1 for player in chat.players)

    for label in "Review", "Play again":
        await chat.done(chat.guests[0].tap(chat.table, label))
    assert "asked back" in chat.table.text
    assert calls_as_the_bot(discord) == at_login
    assert not discord.refusals


async def test_no_tap_on_a_public_message_puts_a_hand_there(bot, discord, chat_of):
    chat = chat_of(3)
    await chat.deal()
    stranger = chat_of(2, chat.place).guests[0]
    for mishap in None, "dropped", "unanswered", 500, 429:
        for route in "/callback", "/webhooks":
            for player in chat.on_turn, stranger:
                discord.mishaps[:] = [("POST", route, mishap)] if mishap else []
                player.tap(chat.table, "My hand")
                await bot.skip(10)
        discord.mishaps.clear()
        await chat.take_a_turn()
    for label in "Rules", "Privacy", "My hand", "Leave":
        for player in *chat.guests, stranger:
            tap = await chat.done(player.tap(chat.table, label))
            assert tap.follow_ups[0].viewer == player.user
    assert not any("Your hand" in m.text for m in discord.messages.private[stranger.user])


async def test_with_every_token_dead_the_game_pauses_until_a_tap(bot, discord, chat_of):
    chat = chat_of(4)
    await chat.deal()
    await bot.skip(TOKEN_LIFE + 300)
    paused, shown = chat.stored, chat.table.text
    assert paused.status == "paused"
    # Only turns that the table or a ping had announced have run out.
    assert len(paused.moves) == 2 * 3
    await bot.skip(2 * HOUR)
    assert (chat.stored, chat.table.text) == (paused, shown)

    await chat.done(chat.guests[0].tap(chat.table, "My hand"))
    assert chat.stored.status == "playing"
    assert "ran out of time" in chat.table.text
    await chat.take_a_turn(think=280)
    assert len(chat.stored.moves) == 2 * 4
    assert not discord.refusals


@pytest.mark.parametrize(
    ("seed", "showdowns"),
    [(0xCDDBF2509145D337E8CC461C7F9D23FA, 0), (0xC75B2E91DC5CE2CF84ECB26E3461C9F7, 1)],
    ids=["for-a-ping", "for-a-showdown"],
)
async def test_a_sixth_follow_up_is_never_tried(bot, discord, chat_of, seed, showdowns):
    chat = chat_of(8)
    await chat.deal(turn_time=30)
    await bot.kill()
    chat.replace_deal(seed)
    await bot.start()  # so that one tap's token is all that it has, and nobody has a panel
    only = await chat.done(chat.on_turn.tap(chat.table, "My hand"))
    await bot.skip(10 * 60)
    assert len(only.follow_ups) == 5
    assert (chat.stored.status, len(chat.game.rounds)) == ("paused", showdowns)
    assert "paused" in chat.table.text
    assert not any(map(chat.ping_for, chat.players))
    assert not discord.refusals

    await chat.done(chat.guests[0].tap(chat.table, "My hand"))
    assert sum(" cut:" in message.text for message in chat.messages) == showdowns
    await chat.take_a_turn()


@pytest.mark.parametrize("foretold", [True, False], ids=["by-permission", "unforetold"])
async def test_where_a_table_would_be_private_a_solo_game_is_offered(
    bot, discord, chat_of, foretold
):
    channel = discord.places.server_without_bot()
    channel.deny(*["use_external_apps"] * foretold)
    channel.hides_replies = True
    chat = chat_of(2, channel)
    await chat.done(chat.host.command("play"))
    [offer] = discord.messages.private[chat.host.user]
    assert "keeps my messages private" in offer.text
    await chat.done(chat.host.tap(offer, "Play solo"))
    assert chat.host.move()
    assert [game.kind for game in stored_games(bot.database).values()] == ["solo"]
    assert chat.messages == []


async def test_a_server_without_the_bot_has_tables_but_no_boards_or_slow_games(discord, chat_of):
    chat = chat_of(2, discord.places.server_without_bot())
    for command in "leaderboard", "settings":
        with pytest.raises(NotOffered):
            chat.host.command(command)
    assert "15 minutes" in (await chat.host.command("play", turn_time=86400)).text
    await chat.deal()
    for _ in range(3):
        await chat.take_a_turn(think=280)
    for command in "hand", "rules", "stats", "privacy", "learn", "solo", "daily":
        assert (await chat.done(chat.host.command(command))).answer.viewer == chat.host.user
    assert not discord.refusals


async def test_no_button_leads_a_guest_to_a_command(discord, chat_of):
    chat = chat_of(2)
    await chat.deal()
    onlooker = chat_of(2, chat.place).guests[0]
    tapped = set()
    for guest in onlooker, chat.guests[0]:
        while untried := [
            (message, button)
            for message in (chat.table, *discord.messages.private[guest.user])
            for button in message.buttons
            if not button["disabled"] and (guest, _kind_of(button)) not in tapped
        ]:
            # What ends their game comes last.
            message, button = min(untried[::-1], key=lambda each: _ends_games(each[1]))
            tapped.add((guest, _kind_of(button)))
            await chat.done(guest.tap(message, button))
    assert {"hand", "rules", "solo", "privacy", "leave"} <= {kind for _, kind in tapped}
    assert not discord.refusals


def _kind_of(button):
    return button["custom_id"].partition(":")[0]


def _ends_games(button):
    return _kind_of(button).startswith(("leave", "forget"))


async def test_a_daily_is_shared_in_a_dm(discord, chat_of):
    chat = chat_of(2)
    ana = chat.host
    await chat.done(ana.command("daily"))
    while not ana.finished:
        await chat.done(ana.step())
    await chat.done(ana.tap(ana.panel, "Share"))
    [shared] = chat.messages
    assert "daily" in shared.text
    assert not discord.refusals


async def test_a_table_from_before_a_restart_goes_at_its_first_tap(bot, discord, chat_of):
    chat = chat_of(2)
    await chat.deal()
    old = chat.table
    await bot.stop()
    await bot.start()
    await chat.take_a_turn()
    await bot.skip(3)
    await chat.done(chat.guests[0].tap(old, "Rules"))
    await bot.skip(3)
    assert sum(bool(m.buttons and not m.content) for m in chat.messages) == 1


async def test_shared_deals_work_in_a_group_chat_as_far_as_tokens_allow(bot, discord, chat_of):
    chat = chat_of(3)
    host, guest = chat.host, chat.guests[0]

    async def play_out(player):
        while not player.finished:
            await chat.done(player.step())

    await chat.done(host.command("solo", players=2))
    await chat.done(
        host.tap(
            host.panel,
            {"custom_id": f"deal:{max(stored_games(bot.database))}:normal:{ONE_ROUND}:2"},
        )
    )
    await play_out(host)
    await chat.done(host.tap(host.panel, "Share"))
    (post,) = chat.messages
    await bot.skip(HOUR)
    await chat.done(guest.tap(post, "Play these deals"))
    assert "Unfinished" in post.text
    await bot.skip(HOUR)
    await play_out(guest)
    await chat.done(guest.tap(post, "Play these deals"))
    assert chat.messages == [post] and guest.name in post.text and "Unfinished" not in post.text
