"""Playing a turn, by button and typed."""

import asyncio

import pytest

import engine.game
from bot.tables.store import TableStore
from bot.transport.sender import Sender
from bot.words.catalogue import words_in
from engine import arrange
from engine.cards import cards_in
from tests.bot.room import alts, answer, buttons, labels, text, told
from tests.positions import CAN_CUT, JUNK, ONE_FROM_CHINCHON, cards, position

ENGLISH = words_in("en")


@pytest.fixture
async def solo(room):
    await room.slash(room.ana, "solo")
    return room


def card_buttons(panel, lit=False):
    return [b for b in buttons(panel, lit) if "discard" in b["custom_id"] and "emoji" in b]


async def test_a_turn_is_two_taps_on_one_message_and_tells_what_the_others_did(solo):
    await solo.stage(JUNK, stock="12e")
    panel = solo.panel(solo.ana)
    assert card_buttons(panel, lit=True) == []
    await solo.tap(solo.ana, "Stock")
    assert "Stock" not in labels(solo.panel(solo.ana), lit=True)
    assert "Just drawn: 12 of swords" in alts(solo.panel(solo.ana))[0]
    await solo.tap_move(solo.ana, "discard 12e")
    assert [message.id for message in solo.private(solo.ana)] == [panel.id]
    for turn in (await solo.table()).game.round.turns[1:]:
        assert f"threw the {ENGLISH.card(turn.threw)}" in text(solo.panel(solo.ana))


async def test_card_buttons_follow_the_picture_and_carry_the_uploaded_suits(solo):
    table = await solo.stage("12o 5c 2e 4c 2o 6c 2b")
    order = arrange(table.game.view(0).hand).cards
    shown = card_buttons(solo.panel(solo.ana))
    assert [b["custom_id"].split()[-1] for b in shown] == [str(card) for card in order]
    assert [(b["label"], b["emoji"]["name"][0]) for b in shown] == [
        (str(card.rank), card.suit) for card in order
    ]
    await solo.restart()
    uploads = [r for r in solo.env.http_requests if r.method == "POST" and "emojis" in r.path]
    assert len(uploads) == 4


async def test_ordinary_emoji_stand_in_when_discord_refuses_ours(room):
    room.env.inject_error("GET", "/applications/*/emojis", status=403, code=50001)
    await room.restart()
    await room.slash(room.ana, "solo")
    assert {b["emoji"]["name"] for b in card_buttons(room.panel(room.ana))} <= {
        "🪙",
        "🍷",
        "🗡️",
        "🪵",
    }


async def test_the_card_just_taken_cannot_be_picked(solo):
    await solo.stage(JUNK, pile="5b")
    await solo.tap(solo.ana, "Pile: 5")
    dark = [b for b in card_buttons(solo.panel(solo.ana)) if b["disabled"]]
    assert [b["custom_id"].split()[-1] for b in dark] == ["5b"]
    assert "just taken" in told(await solo.slash(solo.ana, "discard", card="5b"))
    offered = await solo.ana.autocomplete(solo.channel, "discard", "card", "")
    assert sorted(choice["value"] for choice in offered) == sorted(JUNK.split())


async def test_cut_shows_only_when_allowed_and_lights_the_cards_with_their_scores(solo):
    await solo.stage(CAN_CUT, stock="3o")
    assert "Cut" not in labels(solo.panel(solo.ana))
    await solo.tap(solo.ana, "Stock")
    await solo.tap(solo.ana, "Cut")
    assert labels(solo.panel(solo.ana), lit=True)[:3] == ["Back", "1 (+3)", "3 (+1)"]
    await solo.tap(solo.ana, "Back")
    await solo.tap(solo.ana, "Cut")
    await solo.tap(solo.ana, "3 (+1)")
    assert "Ana cut: 1, total 1" in alts(solo.panel(solo.ana))[0]


@pytest.mark.parametrize(
    ("hand", "drawn", "thrown", "question"),
    [
        ("4c 5c 6c 1o 12o 7e 10b", "3e", "5c", "in a meld"),
        (CAN_CUT, "12e", "12e", "You can cut"),
        (ONE_FROM_CHINCHON, "7b", "7b", "chinchón"),
    ],
)
async def test_a_likely_slip_asks_once(solo, hand, drawn, thrown, question):
    await solo.stage(hand, stock=drawn)
    await solo.tap(solo.ana, "Stock")
    asked = answer(await solo.tap_move(solo.ana, f"discard {thrown}"))
    assert question in text(asked)
    assert card_buttons(asked, lit=True) == []
    assert (await solo.table()).step == 1
    await solo.tap(solo.ana, "Throw it anyway")
    assert str((await solo.table()).game.history[1]) == f"discard {thrown}"


async def test_a_chinchon_is_one_tap(solo):
    await solo.stage(ONE_FROM_CHINCHON, stock="7b")
    await solo.tap(solo.ana, "Stock")
    assert "wins with a chinchón" in told(await solo.tap(solo.ana, "Chinchón!"))


@pytest.mark.parametrize(
    ("command", "card", "said"),
    [
        ("discard", "7", "you hold the 7 of cups and the 7 of swords"),
        ("discard", "rey de bastos", "not in your hand. Your choices are the 1 of coins"),
        ("discard", "@everyone", "could not read"),
        ("discard", "7" * 500, "too long"),
        ("cut", "12o", "cannot cut yet"),
    ],
)
async def test_a_typed_card_that_will_not_do_gets_the_reason(solo, command, card, said):
    await solo.stage(JUNK, stock="7c")
    assert "Draw first" in told(await solo.slash(solo.ana, command, card=card))
    await solo.slash(solo.ana, "draw", source="stock")
    assert said in told(await solo.slash(solo.ana, command, card=card))
    assert (await solo.table()).step == 1
    await solo.slash(solo.ana, "discard", card="  Siete de COPAS ")
    assert str((await solo.table()).game.history[1]) == "discard 7c"


async def test_no_showdown_is_skipped_when_two_rounds_end_on_one_tap(solo, monkeypatch):
    second = position("", "4c 5c 6c 7c 2o 2e 2b", seats=4, turn=1).round._replace(
        number=2, starter=1
    )
    deals = [second]
    real = engine.game.deal
    await solo.stage(CAN_CUT, stock="12e", scores=(-200,) * 4)
    monkeypatch.setattr(engine.game, "deal", lambda *a: deals.pop() if deals else real(*a))
    await solo.slash(solo.ana, "draw", source="stock")
    assert "Round 1." in alts(answer(await solo.slash(solo.ana, "cut", card="12e")))[0]
    assert "Round 2." in alts(answer(await solo.tap(solo.ana, "Next round")))[0]


async def test_a_typed_move_does_not_wait_for_next_round(solo):
    await solo.stage(CAN_CUT, stock="12e")
    await solo.slash(solo.ana, "draw", source="stock")
    assert "Your next hand" in told(await solo.slash(solo.ana, "cut", card="12e"))
    assert "to throw" in told(await solo.slash(solo.ana, "draw", source="stock"))


async def test_a_doubled_tap_moves_once(solo, monkeypatch):
    gate, real = asyncio.Event(), TableStore.change

    async def held(*arguments):
        await solo.env.external_wait(gate.wait(), reason="race")
        return await real(*arguments)

    monkeypatch.setattr("bot.transport.reply._DEFER_AFTER", 1000)
    monkeypatch.setattr(TableStore, "change", held)
    taps = [await solo.ana.click(solo.panel(solo.ana), label="Stock") for _ in range(2)]
    gate.set()
    await solo.env.settle()
    assert all(tap.acknowledged for tap in taps)
    assert (await solo.table()).step == 1
    assert "to throw" in text(solo.panel(solo.ana))


async def test_an_old_button_changes_nothing_and_brings_the_current_panel(solo):
    old = buttons(solo.panel(solo.ana))[0]["custom_id"]
    before = await solo.turn()
    assert "earlier moment" in told(await solo.tap_id(solo.ana, solo.panel(solo.ana), old))
    assert await solo.table() == before


@pytest.mark.parametrize(
    "identity", ["nonsense", "move:x:1:stock", "new:1:genius", "hand:" + "9" * 30]
)
async def test_an_unknown_button_is_answered(solo, identity):
    assert "no longer works" in told(await solo.tap_id(solo.ana, solo.panel(solo.ana), identity))


async def test_solo_resumes_and_asks_before_a_new_game(solo):
    before = await solo.turn()
    assert "unfinished game" in told(await solo.slash(solo.ana, "solo"))
    assert "counts as a loss" in told(await solo.behind("More", solo.ana, "New game"))
    await solo.tap(solo.ana, "Back")
    assert await solo.table() == before
    await solo.behind("More", solo.ana, "New game")
    await solo.choose(solo.ana, solo.panel(solo.ana), "solo-level", "Expert computers")
    deal = buttons(solo.panel(solo.ana))[-1]["custom_id"]
    for _ in range(2):
        await solo.tap_id(solo.ana, solo.panel(solo.ana), deal)
    assert await solo.rows("SELECT status FROM tables") == [("closed",), ("playing",)]
    assert (await solo.table()).terms.level == "expert"
    assert len(solo.private(solo.ana)) == 1


async def test_play_again_keeps_the_settings_and_deals_once(room):
    await room.slash(room.ana, "solo", computers="easy")
    end = answer(await room.finish(room.ana))
    for _ in range(20):
        await room.tap(room.ana, "Play again", end)
    assert [(await room.table()).id, (await room.table()).terms.level] == [2, "easy"]
    assert len(room.private(room.ana)) == 2


async def test_leave_ends_a_solo_game(solo):
    assert "gave up" in told(await solo.slash(solo.ana, "leave"))
    assert not any(buttons(message) for message in solo.private(solo.ana))
    assert "no game" in told(await solo.slash(solo.ana, "hand"))


async def test_a_typed_move_goes_to_this_channels_table_else_the_game_shown_last(solo):
    elsewhere = solo.guild.create_text_channel("chat")
    await solo.slash(solo.ana, "daily")
    await solo.sit(solo.ana)
    await solo.slash(solo.ana, "draw", source="stock")
    assert solo.channel.mention in told(
        await solo.slash(solo.ana, "draw", elsewhere, source="stock")
    )
    assert [(await solo.table(number)).step for number in (1, 2, 3)] == [0, 0, 1]
    await solo.slash(solo.ana, "solo", elsewhere)
    await solo.restart()
    await solo.slash(solo.ana, "draw", elsewhere, source="stock")
    assert (await solo.table(1)).step == 1


async def test_typed_moves_go_to_a_new_game_from_the_moment_that_it_is_shown(solo, monkeypatch):
    real, aimed_at = Sender.render, []

    async def noting(*arguments):
        aimed_at.append(await solo.services.people.last_table(solo.ana.id))
        return await real(*arguments)

    monkeypatch.setattr(Sender, "render", noting)
    await solo.slash(solo.ana, "daily")
    assert aimed_at == [2]


async def test_the_rules_come_with_a_picture_tips_and_background(room):
    rules = answer(await room.slash(room.eva, "rules"))
    assert all(part in text(rules) for part in ("10 follows 7", "Tips", "gin rummy"))
    assert "Meld: 4 of cups, 5 of cups, 6 of cups" in alts(rules)[0]


async def test_no_hidden_card_reaches_the_public_or_another_player(room):
    await room.sit(room.ana, room.ben)
    table = await room.stage(JUNK, CAN_CUT, stock="5b")
    await room.tap(room.ana, "Stock")
    await room.tap(room.ben, "My hand", room.board())
    await room.tap(room.eva, "My hand", room.board())
    hidden = [*cards(JUNK), *cards("5b"), *cards_in(table.game.round.hands[2])]
    for message in (*room.channel.history(viewer=room.ben), *room.private(room.eva)):
        seen = " ".join(
            [text(message), *alts(message), *(b["custom_id"] for b in buttons(message))]
        )
        assert not [c for c in hidden if f" {ENGLISH.card(c)}" in seen or f" {c}" in seen]
