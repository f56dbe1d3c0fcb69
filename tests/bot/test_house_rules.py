"""Choosing house rules, and playing by them."""

from itertools import product

import pytest

from bot.screens.house_rules import PRESETS
from bot.screens.ids import read_rules, rules_code
from bot.words.catalogue import words_in
from engine import Rules
from engine.rules import OPTIONS
from tests.bot.room import alts, answer, labels, text, told
from tests.positions import CAN_CUT


async def lobby_with(room, *choices, **options):
    await room.slash(room.ana, "play", **options)
    editor = answer(await room.tap(room.ana, "House rules", room.board()))
    for menu, label in choices:
        await room.choose(room.ana, editor, menu, label)
    return editor


def test_every_mix_of_rules_has_a_code_of_its_own():
    mixes = [Rules(*values) for values in product(*OPTIONS.values())]
    assert [read_rules(rules_code(rules)) for rules in mixes] == mixes
    assert rules_code(PRESETS["argentine"]) == "1200000"


@pytest.mark.parametrize("name", PRESETS)
async def test_a_game_of_each_preset(room, name):
    await room.slash(room.ana, "solo")
    await room.tap(room.ana, "New game")
    await room.choose(room.ana, room.panel(room.ana), "preset", words_in("en")(f"preset-{name}"))
    await room.tap(room.ana, "Deal")
    table = await room.play()
    assert (table.status, table.game.rules) == ("over", PRESETS[name])


async def test_everybody_sees_the_rules_before_joining_and_they_are_fixed_at_the_deal(room):
    editor = await lobby_with(room, ("preset", "Argentine"), ("option", "Cut with up to 5"))
    assert "48 cards, two jokers, limit of 100, cut with up to 5" in text(room.board())
    assert "Only the host" in told(await room.tap(room.ben, "House rules", room.board()))
    rules = told(await room.slash(room.eva, "rules"))
    assert ("jokers" in rules, "worth 5 or less" in rules, "follows 7" in rules) == (
        True,
        True,
        False,
    )
    await room.tap(room.ana, "Start", room.board())
    assert "has begun" in told(await room.choose(room.ana, editor, "preset", "Conga"))
    await room.restart()
    assert (await room.table()).game.rules == Rules(pack=48, wilds="jokers", cut_max=5)


async def test_a_servers_default_rules_apply_to_all_but_the_daily(room):
    manager = room.member("Boss", manage_guild=True)
    screen = answer(await room.slash(manager, "settings"))
    await room.tap(manager, "House rules", screen)
    await room.choose(manager, screen, "preset", "Quick to 50")
    for command, limit in ("play", 50), ("solo", 50), ("daily", 100):
        await room.slash(room.ana, command)
        assert (await room.table()).rules.limit == limit


async def test_a_wild_is_named_for_what_it_stands_for_and_is_not_thrown_by_a_slip(room):
    await lobby_with(room, ("preset", "Argentine"))
    await room.tap(room.ana, "Start", room.board())
    await room.stage("4c j1 6c 1o 12o 7e 10b", stock="3e")
    assert "joker as 5 of cups" in alts(room.panel(room.ana))[0]
    await room.tap(room.ana, "Stock")
    assert "is wild" in told(await room.tap(room.ana, "Joker"))


@pytest.mark.parametrize("choice", ["Come back", "Stay out", "the clock"])
async def test_coming_back_in_conga_is_the_players_choice_on_the_clock(room, choice):
    await lobby_with(room, ("preset", "Conga"), players=3)
    await room.tap(room.ben, "Join", room.board())
    await room.tap(room.ana, "Start", room.board())
    await room.stage(CAN_CUT, stock="12e", scores=(30, 99, -90))
    await room.slash(room.ana, "draw", source="stock")
    await room.slash(room.ana, "cut", card="12e")
    assert "choosing whether to come back" in text(room.board())
    assert "at **31**" in text(room.panel(room.ben))
    assert "First choose" in told(await room.slash(room.ben, "draw", source="stock"))
    await (room.wait(110) if choice == "the clock" else room.tap(room.ben, choice))
    game = (await room.table()).game
    if choice == "Stay out":
        assert game.out == (1,)
        assert "You are out" in text(room.panel(room.ben))
        assert "Stock" not in labels(room.panel(room.ben))
    else:
        assert (game.out, game.scores[1]) == ((), 31)
        assert "came back at 31" in text(room.board())


async def out_in_conga(room, *others):
    await lobby_with(room, ("preset", "Conga"))
    for member in others:
        await room.tap(member, "Join", room.board())
    await room.tap(room.ana, "Start", room.board())
    await room.stage(CAN_CUT, stock="12e", scores=(99, -90, -90, -90))
    await room.slash(room.ana, "draw", source="stock")
    await room.slash(room.ana, "cut", card="12e")
    return answer(await room.tap(room.ana, "Stay out"))


async def test_when_the_last_person_is_out_the_channel_misses_no_showdown(room):
    assert "🏆" in text(await out_in_conga(room))
    rounds = len((await room.table()).game.rounds)
    assert rounds > 4
    assert sum(len(alts(post)) for post in room.posts()) == rounds + 1


async def test_a_player_who_is_out_has_lost_even_if_the_table_is_closed(room):
    await out_in_conga(room, room.ben)
    await room.wait(32 * 86400)
    assert await room.rows("SELECT won FROM results WHERE user = ?", room.ana.id) == [(0,)]


async def test_the_wild_one_of_oros_answers_to_the_name_of_a_joker(room):
    await lobby_with(room, ("option", "The 1 of coins is wild"))
    await room.tap(room.ana, "Start", room.board())
    await room.stage("1o 3c 5c 7e 10b 12b 4e", stock="2b")
    await room.slash(room.ana, "draw", source="stock")
    await room.slash(room.ana, "discard", card="el comodín")
    assert str((await room.table()).game.history[1]) == "discard 1o"
