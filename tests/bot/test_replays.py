"""Finished games: their list, their replay, their shared deals, and what stays secret."""

import json
import re
from dataclasses import replace

import pytest

from bot.club.calendar import DAY, HOUR, WEEK
from bot.words.catalogue import words_in
from data import waiting_deals
from engine import Game, computer
from engine.rules import PRESETS
from tests.bot.room import alts, answer, labels, menu, nodes, text, told
from tests.bot.test_records import forget

CARD = re.compile(r"\d+ of (?:coins|cups|swords|clubs)")


async def play_out(room, level="easy", until=lambda game: game.over):
    """The newest game, by its real moves, so that it replays."""

    def played(table):
        game = table.game
        while not until(game):
            player = computer(level if table.seats[game.turn].user else table.terms.level)
            game = game.play(player.choose(game.view(game.turn)))
        seen = len(game.rounds)
        return replace(table, game=game).with_every_seat(lambda seat: seat._replace(seen=seen))

    return await room.as_bot(room.services.tables.change((await room.table()).id, played))


async def replay(room, member):
    """Of their newest game, by way of the list."""
    listed = answer(await room.slash(member, "games"))
    await room.choose(
        member, listed, "games-menu", menu(listed, "games-menu")["options"][0]["label"]
    )
    return answer(await room.tap(member, "Replay", listed))


def named(message):
    return set(CARD.findall(" ".join([text(message), *alts(message)])))


def names(cards):
    return set(map(words_in("en").card, cards))


def dealt(table):
    return Game.new(table.size, table.game.seed, table.rules, table.game.first)


async def test_games_lists_what_one_has_finished_anywhere(room):
    assert "finished no game" in told(await room.slash(room.ana, "games"))
    await room.sit(room.ana, room.ben)
    await room.finish(room.ana)
    await room.wait(DAY)
    guild, channel = room.new_server("Other")
    ana = guild.add_member(room.ana.user)
    await room.slash(ana, "solo", channel)
    await play_out(room)
    await room.slash(ana, "solo", channel)
    listed = answer(
        await room.tap(room.ana, "My games", answer(await room.slash(room.ana, "stats")))
    )
    solo, table = menu(listed, "games-menu")["options"]
    assert re.fullmatch(r"Solo game · .*\d\w\w of 4 · accuracy \d+", solo["label"])
    assert table["label"].startswith("Table · 🏆 1st of 4")
    assert table["description"] == "1 January 2026, 00:00 · Ben"
    page = answer(
        await room.tap(room.ana, "My latest chinchón", answer(await room.slash(room.ana, "stats")))
    )
    assert alts(page)[0].startswith("Chinchón!") and labels(page)[:2] == ["Review", "Replay"]


async def test_a_replay_shows_every_hand_turn_by_turn_to_the_stored_result(room):
    await room.sit(room.ana, room.ben)
    table = await play_out(room)
    shown, game = await replay(room, room.ben), dealt(table)
    assert "Previous" not in labels(shown, lit=True)
    while not game.rounds:
        assert names(card for seat in range(4) for card in game.view(seat).hand) <= named(shown)
        await room.tap(room.ben, "Next", shown)
        game = game.play(table.game.history[len(game.history)])
        game = game.play(table.game.history[len(game.history)])
    assert f"total {game.scores[0]}" in alts(shown)[0]
    await room.restart()
    await room.tap(room.ben, "Next", shown)
    assert "Round 2 · turn 0" in text(shown)
    await room.tap(room.ben, "My next slip", shown)
    assert re.search(r"\*\*Ben\*\* (drew|took|cut)", text(shown)) and "Try again" in labels(shown)
    await room.choose(room.ben, shown, "replay-round", f"Round {len(table.game.rounds)}")
    while "Next" in labels(shown, lit=True):
        await room.tap(room.ben, "Next", shown)
    assert "🏆" in text(shown)
    assert "Only those who played" in told(await room.tap_id(room.eva, room.board(), "replay:1"))


async def test_a_game_that_no_longer_replays_shows_its_showdowns(room):
    await room.slash(room.ana, "solo")
    await room.finish(room.ana)
    shown = await replay(room, room.ana)
    assert "no longer replays" in text(shown) and alts(shown)[0].startswith("Chinchón!")


async def only_own_hand(room, member, shown, table):
    """Through the whole first round, nothing is named that the seat could not see in play."""
    game, seat = dealt(table), table.held_by(member.id)[0]
    known = names(game.view(seat).hand + game.round.pile)
    while not game.rounds:
        assert named(shown) <= known and "only your own hand" in text(shown)
        for _ in range(2):
            game = game.play(table.game.history[len(game.history)])
            known |= set() if game.rounds else names(game.view(seat).hand + game.round.pile)
        await room.tap(member, "Next", shown)
    assert named(shown) <= known and len(named(shown)) <= 7


@pytest.mark.parametrize("practice", [False, True])
async def test_a_daily_that_is_open_anywhere_shows_ones_own_hand_alone(room, practice):
    await room.slash(room.ana, "daily")
    table = await play_out(room)
    if practice:
        await room.tap_id(room.ana, room.panel(room.ana), "again:1")
        table = await play_out(room)
    await room.wait(DAY + 13 * HOUR - 1)  # its last hour, in the last zone
    shown = await replay(room, room.ana)
    await only_own_hand(room, room.ana, shown, table)
    assert "Only those" in told(await room.tap_id(room.ana, shown, f"share-game:{table.id}"))
    await room.wait(1)
    assert len(named(await replay(room, room.ana))) == 29


async def test_a_deal_that_waits_for_a_counted_game_is_neither_shown_nor_offered(room):
    await room.slash(room.ana, "solo")
    table = await play_out(room)
    await waiting_deals.put(room.services.db.writer, room.ana.id, table.rules, table.game.seed)
    await room.tap(room.ana, "Share")
    assert labels(room.board()) == [] and named(room.board()) == set()
    await only_own_hand(room, room.ana, await replay(room, room.ana), table)


async def test_a_swapped_deal_cannot_be_replayed(room):
    await room.slash(room.ana, "solo")
    await room.tap_id(room.ana, room.panel(room.ana), "deal:1:easy:0:4")
    assert "nothing to replay" in told(
        await room.tap_id(room.ana, room.panel(room.ana), "replay:1")
    )


async def test_a_game_under_way_shows_its_knocked_out_player_their_own_hand_alone(room):
    await room.as_bot(
        room.services.servers.change(
            room.guild.id,
            lambda old: replace(old, rules=replace(PRESETS["quick"], conga=True, come_back=False)),
        )
    )
    await room.sit(*room.people[:4])
    table = await play_out(room, until=lambda game: game.out)
    out, playing = room.people[table.game.out[0]], room.people[table.game.turn]
    assert not table.ended
    await only_own_hand(room, out, await replay(room, out), table)
    assert "nothing to replay" in told(await room.tap_id(playing, room.panel(playing), "replay:1"))
    late = answer(await room.tap_id(out, room.panel(out), "replay-at:1:99:0"))
    assert f"Round {len(table.game.rounds)} " in text(late)


async def test_shared_deals_are_played_once_by_anybody_and_count_nowhere(room):
    await room.slash(room.ana, "solo")
    first = await play_out(room)
    await room.tap(room.ana, "Share")
    assert "already shared" in told(await room.tap(room.ana, "Share"))
    await room.slash(room.ben, "solo")
    await room.tap(room.ben, "Play these deals", room.board())
    assert (await room.table()).game.round == dealt(first).round
    assert (await room.table(2)).status == "playing" and "**Ben** · Unfinished" in text(
        room.board()
    )
    await room.tap(room.ben, "Hint")
    await room.tap(room.ben, "Show the hint")
    await room.restart()
    await play_out(room, "expert")
    (post,) = room.posts()
    assert re.search(r"\*\*Ben\*\* · \w+ · [\d.]+ a round 💡", text(post)) and named(post) == set()
    assert "one go" in told(await room.tap(room.ben, "Play these deals", post))
    assert await room.rows("SELECT table_id FROM results") == [(1,)]
    assert len(named(await replay(room, room.ben))) == 29
    assert len(json.loads(await room.services.privacy.data.export(room.ben.id))["challengers"]) == 1
    await room.wait(WEEK)
    assert labels(room.board()) == []
    assert "no longer" in told(await room.tap_id(room.cris, room.board(), "deals:1"))
    for member in room.ben, room.ana:
        await forget(room, member)
        assert member.name not in " ".join([text(room.board()), *alts(room.board())])


async def test_a_shared_chinchon_is_behind_a_spoiler_and_names_no_card(room):
    await room.slash(room.ana, "solo")
    await room.finish(room.ana)
    await room.tap(room.ana, "Share")
    (gallery,) = [node for node in nodes(room.board()) if node["type"] == 12]
    assert gallery["items"][0]["spoiler"] and named(room.board()) == set()


async def test_forget_me_takes_a_person_out_of_the_others_lists_and_replays(room):
    await room.sit(room.ana, room.ben)
    await play_out(room)
    shown = await replay(room, room.ana)
    assert "Ben" in alts(shown)[0]
    await forget(room, room.ben)
    await room.tap(room.ana, "Next", shown)
    listed = answer(await room.slash(room.ana, "games"))
    assert "Ben" not in repr([nodes(shown), nodes(listed)])


async def test_a_game_shared_twice_is_played_once_and_bears_its_sharers_name_there(room):
    await room.slash(room.ana, "solo")
    await play_out(room)
    await room.tap(room.ana, "Share")
    await room.tap(room.ben, "Play these deals", room.board())
    guild, channel = room.new_server("Work")
    ana, ben = guild.add_member(room.ana.user, nick="Doctor"), guild.add_member(room.ben.user)
    await room.tap_id(ana, answer(await room.slash(ana, "games", channel)), "share-game:1")
    assert "Ana" not in repr(nodes(room.board(channel)))
    await room.tap(ben, "Play these deals", room.board(channel))
    assert (await room.table()).id == 2


async def test_a_share_that_is_still_owed_goes_with_its_forgotten_sharer(room):
    await room.slash(room.ana, "solo")
    await play_out(room)
    room.discord_is_down("/channels/*")
    await room.tap(room.ana, "Share")
    await forget(room, room.ana)
    room.discord_is_back()
    await room.wait(300)
    assert room.posts() == []
