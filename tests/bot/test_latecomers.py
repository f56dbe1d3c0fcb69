"""Taking a seat in a game under way, and the story of who comes and goes."""

import json

from tests.bot.room import alts, answer, labels, text, told
from tests.bot.test_records import forget
from tests.positions import CAN_CUT


async def end_round(room, scores=None):
    await room.stage(CAN_CUT, stock="12e", scores=scores)
    await room.slash(room.ana, "draw", source="stock")
    await room.slash(room.ana, "cut", card="12e")


async def test_a_latecomer_gets_the_computers_seat_with_the_highest_total_at_the_next_deal(room):
    await room.sit(room.ana, room.ben)
    panel = answer(await room.tap(room.eva, "Take a seat", room.board()))
    assert "at the next deal" in text(panel) and "Your hand" not in alts(panel)[0]
    assert "**Eva** takes a seat at the next deal" in text(room.board())
    assert "next deal" in told(await room.slash(room.eva, "draw", source="stock"))
    await end_round(room, scores=(0, 30, -60, 10))
    assert (await room.table()).seat_of(room.eva.id) == 3
    assert "Your hand" in alts(panel)[0] and "Does not count" in text(panel)
    assert "**Eva** took a seat" in text(room.board())
    assert "Tito" in alts(room.board())[0]  # the showdown names who played that round
    await room.restart()
    await room.finish(room.eva)
    counted = "SELECT user FROM results WHERE counted ORDER BY user"
    assert await room.rows(counted) == [(room.ana.id,), (room.ben.id,)]
    assert await room.rows("SELECT user FROM ratings ORDER BY user") == await room.rows(counted)


async def test_no_more_people_wait_than_there_are_computers(room):
    await room.sit(room.ana, room.ben, players=3)
    await room.tap(room.eva, "Take a seat", room.board())
    assert "Take a seat" not in labels(room.board())
    assert "no seat" in told(await room.tap_id(room.dani, room.board(), "seat:1"))
    await room.slash(room.eva, "leave")
    assert "Take a seat" in labels(room.board())


async def test_the_host_can_turn_latecomers_away(room):
    await room.slash(room.ana, "play")
    await room.tap(room.ana, "Options", room.board())
    await room.tap(room.ana, "Latecomers may take a seat: yes")
    await room.tap(room.ana, "Start", room.board())
    assert "Take a seat" not in labels(room.board())
    assert "no seat" in told(await room.tap_id(room.eva, room.board(), "seat:1"))


async def test_a_leaver_keeps_their_loss_and_comes_back_in_no_better_seat(room):
    await room.sit(room.ana, room.ben, room.cris)
    await room.slash(room.ben, "leave")
    await room.tap(room.eva, "Take a seat", room.board())
    await end_round(room, scores=(0, 20, -70, -70))
    assert (await room.table()).seat_of(room.eva.id) == 1
    assert "better seat" in told(await room.tap(room.ben, "Take a seat", room.board()))
    await room.finish(room.eva)
    assert await room.rows("SELECT won, place FROM results WHERE user = ?", room.ben.id) == [(0, 5)]


async def test_export_and_forget_cover_a_seat_that_changed_hands(room):
    await room.sit(room.ana, room.ben, room.cris, players=3)
    await room.slash(room.ben, "leave")
    await room.tap(room.eva, "Take a seat", room.board())
    await end_round(room)
    await room.finish(room.ana)
    (game,) = json.loads(await room.services.privacy.data.export(room.eva.id))["games"]
    assert [each["round"] for each in game["rounds"]] == [2]
    await forget(room, room.ben)
    details = repr(await room.table())
    assert "Ben" not in details and str(room.ben.id) not in details and "Eva" in details


async def test_the_story_names_who_goes_and_comes_and_relabels_no_turn(room):
    await room.sit(room.ana, room.ben, room.cris, players=3)
    await room.turn()
    await room.slash(room.ana, "leave")
    await room.wait(90)
    for story in text(room.board()), text(room.panel(room.cris)):
        first, left, late, stood_in = [n for n in story.splitlines() if "·" not in n][-5:-1]
        assert first.startswith("-# **Ana** threw")
        assert left == "🚪 **Ana** left the game. **Nina** 🤖 has the seat."
        assert late == "⏰ **Ben** ran out of time."
        assert stood_in.startswith("-# A computer, for **Ben**,")
    assert "A computer, for **Ben**," in text(room.panel(room.ben))
    await room.turn()
    await room.wait(90)
    assert "**Ben** is away" in text(room.board())
    await room.tap(room.ben, "I'm back")
    assert "**Ben** is back" in text(room.board()) and "**Ben** is back" in text(
        room.panel(room.cris)
    )
