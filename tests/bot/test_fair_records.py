"""What a game counts for is settled before its cards are seen, and nothing erases a loss."""

from itertools import pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.club.ratings import rated
from tests.bot.room import answer, labels, text, told
from tests.bot.test_records import end_first_round, forget, results


async def new_game(room, *choices):
    await room.behind("More", room.ana, "New game")
    for menu, label in choices:
        await room.choose(room.ana, room.panel(room.ana), menu, label)
    asked = text(room.panel(room.ana))
    await room.tap(room.ana, "Deal")
    return asked, await room.table()


async def stats(room, member):
    return told(await room.slash(member, "stats"))


@pytest.mark.parametrize("won", [False, True])
async def test_a_hinted_game_is_played_and_never_won(room, won):
    await room.slash(room.ana, "solo")
    await room.tap(room.ana, "Hint")
    await room.tap(room.ana, "Show the hint")
    await room.finish(room.ana, won)
    assert "Games: **1** · wins: **0**" in await stats(room, room.ana)


async def test_a_hand_picked_against_easy_does_not_come_along_to_normal(room):
    await room.slash(room.ana, "solo", computers="easy")
    _, picked = await new_game(room)
    _, counted = await new_game(room, ("solo-level", "Normal computers"))
    assert counted.terms.counted
    assert counted.game.seed != picked.game.seed


@pytest.mark.parametrize("away", [("preset", "Argentina"), ("solo-level", "Easy computers")])
async def test_a_deal_that_is_swapped_away_waits_for_the_next_counted_game(room, away):
    await room.slash(room.ana, "solo")
    first = await room.table()
    asked, free = await new_game(room, away)
    assert ("will not count" in asked, "loss" in asked) == (True, False)
    assert "Does not count" in text(room.panel(room.ana))
    assert free.game.seed != first.game.seed
    assert not (await new_game(room))[1].terms.counted
    await room.restart()
    await room.slash(room.ana, "hand")
    _, back = await new_game(room, ("preset", "Classic"), ("solo-level", "Normal computers"))
    assert (back.game, back.terms.counted) == (first.game, True)
    assert "Games: **0**" in await stats(room, room.ana)
    await room.slash(room.ana, "hand")
    assert (await new_game(room))[1].game.seed != first.game.seed
    assert "Games: **1**" in await stats(room, room.ana)


async def test_a_newcomers_rules_count_from_their_second_game(room):
    await room.slash(room.ana, "solo")
    await new_game(room, ("preset", "Argentina"))
    await room.tap(room.ana, "Play again", answer(await room.finish(room.ana)))
    await room.finish(room.ana)
    assert "Games: **1** · wins: **1**" in await stats(room, room.ana)


async def test_leaving_costs_more_points_than_any_hand(room):
    await room.slash(room.ana, "solo")
    await room.slash(room.ana, "leave")
    assert "a round: **100.0**" in await stats(room, room.ana)


@pytest.mark.parametrize(("people", "seats", "games"), [(1, 2, 0), (1, 3, 0), (1, 4, 1), (2, 2, 1)])
async def test_one_person_needs_four_seats_for_a_win(room, people, seats, games):
    await room.sit(*room.people[:people], players=seats)
    assert ("Does not count" in text(room.panel(room.ana))) == (not games)
    await room.finish(room.ana)
    assert f"wins: **{games}**" in await stats(room, room.ana)


@settings(derandomize=True, database=None, deadline=None, max_examples=200)
@given(st.lists(st.integers(0, 5), min_size=2, max_size=8))
def test_from_equal_ratings_a_better_place_never_gains_less(totals):
    places = [1 + sum(other < total for other in totals) for total in totals]
    after = sorted(zip(places, rated([None] * len(places), places), strict=True))
    for (place, upper), (below, lower) in pairwise(after):
        assert upper.score == lower.score if place == below else upper.score > lower.score


@pytest.mark.parametrize("later", [False, True])
async def test_somebody_whose_friend_left_in_the_first_round_may_leave_for_free(room, later):
    await room.sit(room.ana, room.ben)
    await room.slash(room.ben, "leave")
    if later:
        await end_first_round(room)
    question = await room.tap(room.ana, "Leave", room.board())
    assert "loss" not in told(question) + told(await room.tap(room.ana, "Leave", answer(question)))
    assert await results(room) == {"Ana": (0, 0, 5), "Ben": (1, 0, 5)}


async def test_being_forgotten_in_mid_game_denies_nobody_their_rating(room):
    await room.sit(room.ana, room.ben)
    await end_first_round(room)
    await forget(room, room.ben)
    await room.finish(room.ana)
    ((user, score),) = await room.rows("SELECT user, score FROM ratings")
    assert (user, score > 1000) == (room.ana.id, True)


async def test_a_free_deal_that_would_now_be_a_loss_asks_first(room):
    await room.slash(room.ana, "solo")
    await room.behind("More", room.ana, "New game")
    chooser = room.panel(room.ana)
    await room.choose(room.ana, chooser, "solo-level", "Expert computers")
    await room.slash(room.ana, "draw", source="stock")
    assert "counts as a loss" in told(await room.tap(room.ana, "Deal", chooser))
    assert await room.rows("SELECT status FROM tables") == [("playing",)]


async def test_a_free_leave_that_would_now_be_a_loss_asks_first(room):
    await room.sit(room.ana, room.ben)
    await room.as_bot(
        room.services.tables.change(1, lambda t: t.with_seat(1, away=True, gone_in=1))
    )
    question = answer(await room.tap(room.ana, "Leave", room.board()))
    assert "loss" not in text(question)
    await room.tap(room.ben, "I'm back", room.board())
    assert "loss" in told(await room.tap(room.ana, "Leave", question))
    assert (await room.table()).seats[0].seated


async def test_closing_a_lobby_that_has_since_been_dealt_asks_again(room):
    moderator = room.member("Mod", manage_messages=True)
    await room.slash(room.ana, "play")
    await room.tap(moderator, "Join", room.board())
    question = answer(await room.behind("Options", moderator, "Close table", room.board()))
    await room.tap(room.ana, "Start", room.board())
    assert "a loss for you" in told(await room.tap(moderator, "Close table", question))
    assert (await room.table()).status == "playing"


@pytest.mark.parametrize("waiting", ["daily", "solo"])
async def test_a_move_typed_after_a_game_ends_lands_in_no_other(room, waiting):
    await room.slash(room.ana, waiting)
    await (room.sit(room.ana, room.ben) if waiting == "daily" else room.slash(room.ana, "daily"))
    await room.finish(room.ana)
    shown = answer(await room.slash(room.ana, "draw", source="stock"))
    assert f"Your {waiting}" in text(shown)
    assert ("Stock" in labels(shown, lit=True), (await room.table(1)).step) == (True, 0)
    await room.slash(room.ana, "draw", source="stock")
    assert (await room.table(1)).step == 1


async def test_a_move_typed_under_a_solo_panel_is_not_played_at_the_table(room):
    await room.sit(room.ana, room.ben)
    await room.slash(room.ana, "solo")
    assert "Your table is waiting" in told(await room.slash(room.ana, "draw", source="stock"))
    assert [(await room.table(number)).step for number in (1, 2)] == [0, 0]


async def test_rules_in_a_solo_game_are_its_own_and_not_a_strangers(room):
    await room.slash(room.ana, "solo")
    await room.slash(room.ben, "play")
    editor = answer(await room.behind("Options", room.ben, "House rules", room.board()))
    await room.choose(room.ben, editor, "preset", "Quick to 50")
    assert "**100**" in told(await room.slash(room.ana, "rules"))
    assert "**50**" in told(await room.slash(room.eva, "rules"))
