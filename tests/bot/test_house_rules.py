"""Choosing house rules, and playing by them."""

from itertools import product

import pytest

from bot.live.buttons import read_rules, rules_code
from bot.tables.screens.house_rules import editor, summary
from bot.words.catalogue import words_in
from engine import Rules
from engine.rules import OPTIONS, PRESETS
from tests.bot.room import alts, answer, labels, text, told
from tests.positions import CAN_CUT

JOKERS = ("switches", "48 cards"), ("wilds", "Two jokers")
CONGA = "switches", "Out at the limit"


async def lobby_with(room, *choices, **options):
    await room.slash(room.ana, "play", **options)
    editor = answer(await room.behind("Options", room.ana, "House rules", room.board()))
    for menu, label in choices:
        if menu == "preset":
            await room.choose(room.ana, editor, menu, label)
        else:
            form = await room.tap(room.ana, "Change single rules", editor)
            await room.send_form(room.ana, form, **{menu: [label]})
    return editor


def test_every_mix_of_rules_has_a_code_of_its_own():
    mixes = [Rules(*values) for values in product(*OPTIONS.values())]
    assert [read_rules(rules_code(rules)) for rules in mixes] == mixes
    assert read_rules("1200000") == Rules(pack=48, wilds="jokers")  # as the first release wrote it


@pytest.mark.parametrize("name", PRESETS)
async def test_a_game_of_each_preset(room, name):
    await room.slash(room.ana, "solo")
    await room.behind("More", room.ana, "New game")
    await room.choose(room.ana, room.panel(room.ana), "preset", words_in("en")(f"preset-{name}"))
    await room.tap(room.ana, "Deal")
    table = await room.play()
    assert (table.status, table.game.rules) == ("over", PRESETS[name])


async def test_everybody_sees_the_rules_before_joining_and_they_are_fixed_at_the_deal(room):
    editor = await lobby_with(room, *JOKERS, ("cut_max", "Cut with up to 5"))
    assert "48 cards, two jokers, limit of 100, cut with up to 5" in text(room.board())
    shown = answer(await room.tap(room.ben, "Options", room.board()))
    assert "two jokers" in text(shown) and "House rules" not in labels(shown)
    assert "Only the host" in told(await room.tap_id(room.ben, room.board(), "house:1"))
    rules = told(await room.slash(room.eva, "rules"))
    assert ("jokers" in rules, "worth 5 or less" in rules, "follows 7" in rules) == (
        True,
        True,
        False,
    )
    await room.tap(room.ana, "Start", room.board())
    assert "has begun" in told(await room.choose(room.ana, editor, "preset", "Spain"))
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
    await lobby_with(room, *JOKERS)
    await room.tap(room.ana, "Start", room.board())
    await room.stage("4c j1 6c 1o 12o 7e 10b", stock="3e")
    assert "joker as 5 of cups" in alts(room.panel(room.ana))[0]
    await room.tap(room.ana, "Stock")
    assert "is wild" in told(await room.tap(room.ana, "Joker"))


@pytest.mark.parametrize("choice", ["Come back", "Stay out", "the clock"])
async def test_coming_back_in_conga_is_the_players_choice_on_the_clock(room, choice):
    await lobby_with(room, CONGA, players=3)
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
    await lobby_with(room, CONGA)
    for member in others:
        await room.tap(member, "Join", room.board())
    await room.tap(room.ana, "Start", room.board())
    await room.stage(CAN_CUT, stock="12e", scores=(99, -90, -90, -90))
    await room.slash(room.ana, "draw", source="stock")
    await room.slash(room.ana, "cut", card="12e")
    return answer(await room.tap(room.ana, "Stay out"))


async def test_when_the_last_person_is_out_the_game_ends_at_once(room):
    said = text(await out_in_conga(room))
    assert ("🏆" in said, "You are out" in said, "Only computers" in said) == (True, True, True)
    game = (await room.table()).game
    assert (len(game.rounds), game.places[0]) == (1, 4)
    assert {game.scores[seat] for seat in game.winners} == {min(game.scores[1:])}
    assert sum(len(alts(post)) for post in room.posts()) == 2


async def test_somebody_who_is_out_watches_on_and_may_play_elsewhere(room):
    assert "free to start another" in text(await out_in_conga(room, room.ben))
    await room.slash(room.ana, "solo")
    await room.slash(room.ana, "draw", source="stock")
    assert ((await room.table()).kind, (await room.table()).step) == ("solo", 1)


async def test_two_managers_who_edit_at_once_keep_each_others_change(room):
    managers = [room.member(name, manage_guild=True) for name in ("Boss", "Chief")]
    forms = []
    for manager in managers:
        await room.slash(manager, "settings")
        await room.tap(manager, "House rules")
        forms.append(await room.tap(manager, "Change single rules"))
    await room.restart()
    await room.send_form(managers[0], forms[0], limit=["Limit of 70"], switches=["Two packs"])
    await room.send_form(managers[1], forms[1], switches=["No cut on the first lap"])
    await room.slash(room.ana, "play")
    assert (await room.table()).rules == Rules(limit=70, packs=2, first_lap_cut=False)


async def test_the_form_shows_every_rule_with_its_present_value(room):
    editor = await lobby_with(room, ("preset", "Spain"))
    assert "Spain: the 1 of coins is wild, cut with up to 4" in text(room.board())
    form = await room.tap(room.ana, "Change single rules", editor)
    fields = [label["component"] for label in form.modal["components"]]
    assert len(fields) - 1 + len(fields[-1]["options"]) == len(OPTIONS)
    await room.send_form(room.ana, form)
    assert (await room.table()).rules == PRESETS["spain"]


@pytest.mark.parametrize("seats", [2, 3, 5])
async def test_the_rules_promise_only_what_can_happen_at_this_table(room, seats):
    await lobby_with(room, ("preset", "Uruguay (Conga)"), players=seats)
    rules = told(await room.slash(room.ben, "rules"))
    assert ("come back" in rules, "two packs" in rules) == (seats > 2, seats > 4)
    assert "add up to 5" in rules and "anybody's melds" in rules


async def test_a_game_of_three_rounds_speaks_of_no_limit(room):
    await lobby_with(room, CONGA, ("rounds", "3 rounds"))
    said = text(room.board()) + told(await room.slash(room.ben, "rules"))
    assert "after **3 rounds**" in said and "limit" not in said and "come back" not in said


async def test_a_first_lap_cut_is_refused_with_its_reason(room):
    await lobby_with(room, ("preset", "Spain"))
    await room.tap(room.ana, "Start", room.board())
    await room.stage(CAN_CUT, stock="12e")
    assert "Cut" not in labels(answer(await room.tap(room.ana, "Stock")))
    assert "first turn" in told(await room.slash(room.ana, "cut", card="12e"))


async def test_a_player_who_is_out_has_lost_even_if_the_table_is_closed(room):
    await out_in_conga(room, room.ben)
    await room.wait(32 * 86400)
    assert await room.rows("SELECT won FROM results WHERE user = ?", room.ana.id) == [(0,)]


async def test_the_wild_one_of_oros_answers_to_the_name_of_a_joker(room):
    await lobby_with(room, ("wilds", "The 1 of coins is wild"))
    await room.tap(room.ana, "Start", room.board())
    await room.stage("1o 3c 5c 7e 10b 12b 4e", stock="2b")
    await room.slash(room.ana, "draw", source="stock")
    await room.slash(room.ana, "discard", card="el comodín")
    assert str((await room.table()).game.history[1]) == "discard 1o"


@pytest.mark.parametrize(("seats", "said"), [(4, "two jokers"), (5, "four jokers")])
def test_the_rules_count_the_jokers_of_both_packs(seats, said):
    assert said in summary(Rules(wilds="jokers"), seats, words_in("en"))


def test_a_rule_without_effect_says_so():
    told = editor(Rules(limit=50, rounds=3), 4, words_in("en"), "menu", None)[0]
    assert "Limit of 50 (no effect" in told
