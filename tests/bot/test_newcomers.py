"""Knowing what is going on: the aim, the discards, a losing cut, and accuracy."""

import re

import pytest

from bot.words.catalogue import words_in
from engine.coach import advise
from tests.bot.room import answer, labels, text, told
from tests.positions import CAN_CUT


async def test_only_the_first_panel_ever_states_the_aim_and_offers_the_lesson(room):
    await room.sit(room.ana, room.ben)
    for member in room.ana, room.ben:
        assert "The aim" in text(room.panel(member)) and "Learn" in labels(room.panel(member))
    await room.restart()
    assert "The aim" not in told(await room.slash(room.ana, "solo"))


async def test_the_discards_are_what_was_thrown_and_taken_in_this_round_and_no_more(room):
    await room.slash(room.ana, "solo")
    assert "Nobody has thrown" in told(
        await room.tap(room.ana, "Discards", answer(await room.slash(room.ana, "hand")))
    )
    table = await room.play(until=lambda table: table.step >= 24)
    listed = "\n".join(
        n for n in told(await room.tap(room.ana, "Discards")).splitlines() if n[:2] == "- "
    )
    turns = table.game.round.turns
    seen = [turn.threw for turn in turns] + [turn.offered for turn in turns if turn.took]
    assert sorted(re.findall(r"\d+ of \w+", listed)) == sorted(map(words_in("en").card, seen))


@pytest.mark.parametrize(
    ("scores", "asks"),
    [((80, 98, 10, 20), True), ((5, 98, 10, 20), False), ((40, 30, 10, 20), False)],
)
async def test_a_tapped_cut_asks_once_if_it_is_likely_to_lose_the_game(room, scores, asks):
    await room.slash(room.ana, "solo")
    await room.stage(CAN_CUT, stock="12e", scores=scores)
    await room.tap(room.ana, "Stock")
    await room.tap(room.ana, "Cut")
    assert ("Cut anyway" in labels(answer(await room.tap_move(room.ana, "cut 12e")))) == asks
    if asks:
        await room.tap(room.ana, "Cut anyway")
    assert len((await room.table()).game.rounds) == 1


async def test_following_a_hint_brings_up_no_question(room):
    await room.slash(room.ana, "solo")
    await room.tap(room.ana, "Hint")
    await room.tap(room.ana, "Show the hint")
    for hand, drawn, scores in (
        (CAN_CUT, "12e", (80, 98, 10, 20)),
        ("1b 2b 3b 4b 5b 6b 1o", "12o", None),
    ):
        table = await room.stage(hand, stock=drawn, scores=scores)
        await room.tap(room.ana, "Stock")
        table = await room.table()
        move = advise(table.game.view(0)).move
        await room.tap_id(room.ana, room.panel(room.ana), f"move:1:{table.step}:{move}")
        assert (await room.table()).game.history[table.step] == move
        if (await room.table()).ended:
            break


async def test_accuracy_is_told_after_a_game_shared_with_the_daily_and_kept_for_stats(room):
    await room.slash(room.ana, "daily")
    await room.play()
    while "Share" not in labels(room.panel(room.ana)):
        await room.tap(room.ana, "Next round")
    (score,) = re.findall(r"Accuracy: \*\*(\d+)\*\*", told(await room.tap(room.ana, "More")))
    await room.tap(room.ana, "Share")
    assert f"Accuracy: {score}" in text(room.posts()[0]) and re.search(
        r"[🟩🟨🟥]\d", text(room.posts()[0])
    )
    sql = room.services.db.writer
    await sql.run("UPDATE results SET accuracy = NULL")
    for table in range(-14, 0):
        await sql.run(
            "INSERT INTO results SELECT user, ?, guild, month, 0, 1, 0, 0, 0, 0, 0, 0, ?"
            " FROM results WHERE table_id = 1",
            *(table, int(score) if table >= -9 else 40),
        )
    said = told(await room.slash(room.ana, "stats"))
    assert f"(10): **{score}** · in those before (5): **40**" in said
    assert "Accuracy" not in told(await room.slash(room.ben, "stats", player=room.ana))


async def test_a_move_typed_over_the_lesson_does_not_land_at_a_table(room):
    await room.sit(room.ana, room.ben)
    await room.slash(room.ana, "learn")
    assert "Nothing was played" in told(await room.slash(room.ana, "draw", source="stock"))


async def test_a_busy_bot_leaves_the_accuracy_to_the_review(room):
    for _ in range(17):
        await room.slash(room.ana, "solo")
        ending = told(await room.finish(room.ana))
    assert "Accuracy" not in ending
    await room.wait(10)
    await room.slash(room.ana, "solo")
    await room.play()
    assert "Accuracy" in told(await room.tap_id(room.ana, room.panel(room.ana), "review:18"))


async def test_a_review_keeps_its_accuracy_only_for_those_who_stayed(room):
    await room.sit(room.ana, room.ben)
    for _ in range(8):
        await room.turn()
    number = (await room.table()).id
    await room.slash(room.ben, "leave")
    await room.play()
    await room.services.db.writer.run("UPDATE results SET accuracy = NULL")
    for member in room.ana, room.ben:
        assert "Accuracy" in told(await room.tap_id(member, room.board(), f"review:{number}"))
    graded = await room.services.db.reader.column("SELECT user FROM results WHERE accuracy >= 0")
    assert graded == [room.ana.id]
