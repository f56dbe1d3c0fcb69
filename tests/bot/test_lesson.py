"""The lesson, played on the real bot."""

import re

import pytest

from bot.lesson.steps import LAST, STEPS
from bot.words.catalogue import LANGUAGES
from tests.bot.room import alts, answer, buttons, labels, text, told


def step_of(message):
    """The number of the step on show, counted from 0 as in `STEPS`."""
    return int(re.search(rf"^-# \D*(\d+)\D+{len(STEPS)}$", text(message), re.MULTILINE)[1]) - 1


def choices(message):
    return [button["custom_id"].split(":")[-1] for button in buttons(message, lit=True)]


async def advance(room, to):
    for number in range(step_of(room.panel(room.ana)), to):
        await room.tap_move(room.ana, STEPS[number].answers[0])
    assert step_of(room.panel(room.ana)) == to
    return room.panel(room.ana)


@pytest.fixture
async def lesson(room):
    assert "lowest total wins" in told(await room.slash(room.ana, "learn"))
    return room


@pytest.mark.parametrize("language", LANGUAGES)
async def test_every_step_has_a_picture_and_explains_every_wrong_tap(room, language):
    await room.as_bot(room.services.people.choose(room.ana.id, language=language))
    await room.slash(room.ana, "learn")
    for number, step in enumerate(STEPS[:LAST]):
        panel = await advance(room, number)
        (alt,) = alts(panel)
        assert "Ana" in alt and "💡" not in text(panel) and "/" not in text(panel)
        assert all(b["custom_id"].startswith(f"lesson:{number}:") for b in buttons(panel))
        wrong = [each for each in choices(panel) if each not in (*step.answers, "back")]
        for choice in wrong if language == "en" else wrong[-2:]:
            await room.tap_move(room.ana, choice)
            panel = room.panel(room.ana)
            assert (step_of(panel), alts(panel)) == (number, [alt])
            assert "💡" in text(panel)
    assert choices(await advance(room, LAST)) == ["easy"]
    assert len(room.private(room.ana)) == 1


async def test_the_engine_scores_the_deals_as_the_texts_say(lesson):
    for number, said, pictured in (
        (6, "just 1 for you, and 23 for", "Ana cut: 1, total 1"),
        (7, "the 6 of swords and the 11 of swords", "Laid off: 6 of swords, 11 of swords"),
        (12, "Ten points off", "Ana cut: -10, total -2"),
        (LAST, "You won", "Chinchón!"),
    ):
        panel = await advance(lesson, number)
        assert said in text(panel)
        assert pictured in alts(panel)[0]


async def test_a_wrong_tap_is_told_its_own_reason(lesson):
    for number, choice, reason in (
        (1, "stock", "2 of clubs on the pile makes a set"),
        (2, "discard 5c", "5 of cups is in a meld"),
        (2, "discard 7e", "costs only 7"),
        (3, "pile", "11 of clubs makes no meld"),
        (4, "discard 7e", "would let the round go on"),
        (4, "discard 2o", "2 of coins is in a meld"),
        (8, "discard 7o", "are a pair"),
        (8, "discard 1c", "costs almost nothing"),
        (11, "cut 3o", "your 1 stays loose and you score 1"),
        (13, "pile", "wrong suit: the 4 of cups"),
        (14, "discard 7b", "part of your run of seven"),
    ):
        await advance(lesson, number)
        assert reason in told(await lesson.tap_move(lesson.ana, choice))


async def test_back_and_a_thrown_chinchon_work_as_in_a_game(lesson):
    await advance(lesson, 5)
    await lesson.tap(lesson.ana, "Back")
    assert "Cut" in labels(lesson.panel(lesson.ana), lit=True)
    await advance(lesson, LAST - 1)
    assert "You won" in told(await lesson.tap_move(lesson.ana, "discard 12o"))


async def test_it_counts_nowhere_ends_in_an_easy_game_and_then_starts_over(lesson):
    await advance(lesson, LAST)
    assert await lesson.rows("SELECT id FROM tables") == []
    await lesson.tap(lesson.ana, "Play an easy game")
    terms = (await lesson.table()).terms
    assert (terms.kind, terms.level) == ("solo", "easy")
    assert step_of(answer(await lesson.slash(lesson.ana, "learn"))) == 0
    await advance(lesson, 1)


async def test_it_resumes_after_a_restart_and_offers_to_start_over(lesson):
    assert "Start over" not in labels(await advance(lesson, 4))
    await lesson.restart()
    assert step_of(answer(await lesson.slash(lesson.ana, "learn"))) == 4
    assert step_of(answer(await lesson.slash(lesson.ben, "learn"))) == 0
    await lesson.tap(lesson.ana, "Start over")
    assert step_of(lesson.panel(lesson.ana)) == 0
    await advance(lesson, 1)


@pytest.mark.parametrize(
    "tapped",
    [
        "lesson:2:discard 12b",
        "lesson:0:next",
        "lesson:1:start-over",
        "lesson:99:next",
        "lesson:-1:next",
        "lesson:3:back",
        "lesson:3:discard 12b",
    ],
)
async def test_a_doubled_stale_or_unknown_tap_gets_the_current_step(lesson, tapped):
    panel = await advance(lesson, 3)
    before = text(panel)
    assert told(await lesson.tap_id(lesson.ana, panel, tapped)) == before
    assert await lesson.rows("SELECT lesson FROM players") == [(3,)]


async def test_it_works_with_a_full_disk(lesson):
    await advance(lesson, 5)
    await lesson.services.db.writer.run("PRAGMA query_only = ON")
    await advance(lesson, 7)
    await lesson.restart()
    await lesson.services.db.writer.run("PRAGMA query_only = ON")
    await advance(lesson, LAST)
    await lesson.slash(lesson.ana, "learn")
    await advance(lesson, 2)
    assert await lesson.rows("SELECT lesson FROM players") == [(5,)]


async def test_a_move_typed_during_the_lesson_reaches_no_other_game(lesson):
    panel = await advance(lesson, 1)
    await lesson.slash(lesson.ana, "solo")
    step = (await lesson.table()).step
    await lesson.tap(lesson.ana, "Stock", panel)
    await lesson.slash(lesson.ana, "draw", source="stock")
    assert (await lesson.table()).step == step
