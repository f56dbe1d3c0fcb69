"""Hints and reviews, as a player gets them."""

import re
from dataclasses import replace
from typing import get_args

import pytest

from bot.coach import lessons
from bot.coach.screens import advice_text
from bot.words.catalogue import LANGUAGES, words_in
from data.model.table import Lobby, Seat, Terms
from engine import Move, Rules, arrange, computer
from engine.coach import Advice, Review, Tip, Why, decisions, review_of
from tests.bot.room import alts, answer, labels, text, told
from tests.positions import CAN_CUT, cards


async def play_as_expert(room, blunder=False):
    """Finish the solo game; gives the card that a planted blunder broke out of a meld."""
    game, thrown = (await room.table()).game, None
    while not game.over:
        view = game.view(game.turn)
        move = computer("normal" if game.turn else "expert").choose(view)
        melds = [meld for meld in arrange(view.hand).melds if len(meld) == 3 and meld[1].rank > 3]
        if (
            blunder
            and not (thrown or game.turn)
            and melds
            and Move("discard", melds[0][1]) in view.moves
        ):
            thrown = melds[0][1]
            move = Move("discard", thrown)
        game = game.play(move)
    seen = len(game.rounds)
    edit = lambda table: replace(table, game=game).with_seat(0, seen=seen)  # noqa: E731
    await room.as_bot(room.services.tables.change(1, edit))
    return thrown


async def test_a_hint_gives_a_move_and_a_reason_and_asks_the_first_time(room):
    await room.slash(room.ana, "solo")
    await room.stage(CAN_CUT, pile="3c")
    question = told(await room.tap(room.ana, "Hint"))
    assert ("never as won" in question, "💡" in question, (await room.table()).hinted) == (
        True,
        False,
        False,
    )
    assert "Take the 3 of cups: it lets you cut" in told(await room.tap(room.ana, "Show the hint"))
    assert "💡" in told(await room.tap(room.ana, "Hint"))
    assert (await room.table()).step == 0


async def test_there_are_no_hints_at_a_table(room):
    await room.sit(room.ana)
    assert "Hint" not in labels(room.panel(room.ana))
    assert "solo games only" in told(await room.tap_id(room.ana, room.panel(room.ana), "hint:1:0"))


async def test_a_clean_game_is_told_so(room):
    await room.slash(room.ana, "solo")
    await play_as_expert(room)
    review = told(await room.tap(room.ana, "Review"))
    assert "A clean game" in review
    assert "Accuracy: 100 of 100" in review
    assert "Your best decision\n**Round " in review


async def test_a_review_shows_a_blunder_with_its_hand_and_the_better_move(room):
    await room.slash(room.ana, "solo")
    thrown = words_in("en").card(await play_as_expert(room, blunder=True))
    review = answer(await room.tap(room.ana, "Review"))
    assert review.ephemeral
    assert f"You threw the {thrown}. There was a better move" in text(review)
    assert f"Yours: {thrown}" in alts(review)[0] and not re.search(
        "Better|Throw this", text(review) + alts(review)[0]
    )
    await room.tap(room.ana, "Show the answer", review)
    assert re.search(r"Better: throw the .* are a meld.* instead of", text(review))
    assert "Throw this: " in alts(review)[0]


async def test_try_again_hides_the_answer_compares_the_new_choice_and_stores_nothing(room):
    await room.slash(room.ana, "solo")
    thrown = await play_as_expert(room, blunder=True)
    before = await room.table()
    (slip,) = review_of(decisions(before.game, 0)).lessons
    for move, said in (slip.advice.move, "That is it"), (Move("discard", thrown), "what you did"):
        review = answer(await room.tap_id(room.ana, room.panel(room.ana), "review:1"))
        await room.tap(room.ana, "Try again", review)
        assert (
            not re.search("Better|Throw this", text(review) + alts(review)[0])
            and "Discards: " in alts(review)[0]
        )
        await room.restart()
        await room.tap_move(room.ana, move)
        assert said in text(review) and "Better: throw" in text(review)
    assert await room.table() == before


async def test_a_review_is_private_and_for_the_players_only(room):
    await room.sit(room.ana, room.ben)
    await room.finish(room.ana)
    assert "Only those who played" in told(await room.tap(room.eva, "Review", room.board()))
    assert "no move of your own" in told(await room.tap(room.ben, "Review", room.board()))


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_reason_can_be_worded(language):
    table = Lobby(terms=Terms("solo", Rules()), guild=0, channel=0, seats=(Seat(), Seat()))
    card, *others = cards("7c 6c 5c")
    advice = [Advice(Move("pile"), why, card, tuple(others), 12, 3, 1) for why in get_args(Why)]
    assert len({advice_text(table, each, words_in(language)) for each in advice}) == len(advice)


@pytest.mark.parametrize("language", LANGUAGES)
def test_an_exception_is_named_before_its_reason(language):
    table = Lobby(terms=Terms("solo", Rules()), guild=0, channel=0, seats=(Seat(), Seat()))
    advice, words = Advice(Move("stock"), "close-call", *cards("7c")), words_in(language)
    reason = advice_text(table, advice, words)
    texts = {advice_text(table, replace(advice, despite=tip), words) for tip in get_args(Tip)}
    assert len(texts - {reason}) == len(get_args(Tip))
    assert all(each.endswith(f". {reason}") for each in texts)


def test_a_game_of_many_small_slips_is_not_called_clean():
    table = Lobby(terms=Terms("solo", Rules()), guild=0, channel=0, seats=(Seat(), Seat()))
    grade, verdict, *_ = lessons.page(table, Review(60), 0, words_in("en"))
    assert "Accuracy: 60 of 100" in grade
    assert verdict.startswith("No single slip")
