"""A table and its rematches."""

import random
import secrets

import discord
import pytest

from bot.tables import seating
from tests.bot.room import answer, labels, text, told
from tests.bot.test_latecomers import end_round
from tests.bot.test_lobbies import invite, options
from tests.bot.test_records import forget


def tally(room):
    return next(line for line in text(room.board()).splitlines() if "Wins tonight" in line)


async def again(room, first, *others, post=None):
    await room.tap(first, "Play again", post or room.board())
    for member in others:
        await room.tap(member, "Join", room.board())
    return await room.table()


async def test_seats_are_drawn_by_lot(room, monkeypatch):
    lots = random.Random(1)
    monkeypatch.setattr(secrets.SystemRandom, "shuffle", lambda _, seats: lots.shuffle(seats))
    openers = set()
    for _ in range(6):
        table = await room.sit(room.ana, room.ben)
        openers.add(table.seats[table.game.turn].name)
        for member in room.ana, room.ben:
            await room.slash(member, "leave")
    assert openers == {"Ana", "Ben"}


async def test_a_rematch_keeps_the_seats_and_its_start_moves_on(room):
    await room.sit(room.ana, room.ben, room.cris)
    for opener in 1, 2, 0:
        await room.finish(room.ana)
        table = await again(room, room.cris, room.ben, room.ana)
        assert [seat.name for seat in table.seats] == ["Ana", "Ben", "Cris", ""]
        assert table.game.turn == opener


async def test_a_game_that_another_seat_began_can_be_reviewed(room):
    await room.sit(room.ana, room.ben, players=2)
    await room.finish(room.ana)
    await again(room, room.ana, room.ben)
    await room.restart()
    await room.play(room.typed_move)
    assert "Accuracy" in told(await room.tap(room.ana, "Review", room.board()))


async def test_the_tally_outlasts_leaving_an_expired_lobby_and_an_older_button(room):
    await room.sit(room.ana, room.ben, room.cris)
    await room.finish(room.ben)
    oldest = room.board()
    await again(room, room.ana, room.ben, room.cris)
    await end_round(room)
    await room.slash(room.ben, "leave")
    await room.finish(room.ana)
    assert "**Ana** 1 · **Ben** 1 · **Cris** 0" in tally(room)
    await again(room, room.cris)
    await room.wait(16 * 60)
    await again(room, room.cris, room.ben)
    await room.tap(room.ben, "Leave", room.board())
    await room.tap(room.ben, "Join", room.board())
    assert "**Ben** 1 · **Ana** 1" in tally(room)
    await room.wait(16 * 60)
    await room.restart()
    await again(room, room.ana, room.ben, post=oldest)
    assert "**Ana** 1 · **Ben** 1 · **Cris** 0" in tally(room)


async def test_a_seat_that_wins_while_its_player_is_away_is_the_computers(room):
    await room.sit(room.ana, room.ben)
    await room.finish(room.ana)
    await again(room, room.ana, room.ben)
    await end_round(room)
    await room.stage("", "1b 2b 3b 4b 5b 6b 12o", stock="7b", turn=1)
    table = await room.table()
    await room.as_bot(room.services.tables.change(table.id, lambda t: seating.go_away(t, 1, 2)))
    said = text(room.board())
    assert "🏆 **Lola** 🤖 wins" in said and "**Lola** 🤖 played for **Ben**" in said
    assert "**Ana** 1 · **Ben** 0" in tally(room)


async def test_whoever_walks_out_is_behind_somebody_who_finishes_last(room):
    await room.sit(room.ana, room.ben)
    await end_round(room)
    await room.slash(room.ben, "leave")
    await room.finish(room.ana, won=False)
    assert "ahead **1** · behind **0** · level **0**" in told(
        await room.slash(room.ana, "stats", player=room.ben)
    )


async def test_a_removal_holds_for_the_rematch_until_it_is_undone(room):
    await room.choose(room.ana, await options(room, room.ben, room.cris), "remove", "Ben")
    await room.tap(room.ana, "Remove")
    await room.tap(room.ana, "Start", room.board())
    await room.finish(room.ana)
    ending = room.board()
    await again(room, room.ana)
    assert "removed you" in told(await room.tap(room.ben, "Join", room.board()))
    assert "removed you" in told(await room.tap(room.ben, "Play again", ending))
    await room.tap(room.ana, "Undo", answer(await room.tap(room.ana, "Options", room.board())))
    await room.tap(room.ben, "Join", room.board())
    assert (await room.table()).seat_of(room.ben.id) == 1


@pytest.mark.parametrize("how", ["tap", "typed", "forget"])
async def test_a_rematch_starts_when_the_last_who_was_asked_declines(room, how):
    await room.sit(room.ana, room.ben, room.cris)
    await room.finish(room.ana)
    await again(room, room.ana, room.ben)
    if how == "tap":
        await room.tap(room.cris, "Leave", room.board())
    else:
        await (room.slash(room.cris, "leave") if how == "typed" else forget(room, room.cris))
    assert (await room.table()).status == "playing" and "Stock" in labels(room.panel(room.ben))


async def test_an_invitation_leads_to_a_seat_after_the_deal(room):
    await invite(room, await options(room), room.ben)
    await room.tap(room.ana, "Start", room.board())
    await room.tap(room.ben, "Join", room.pings()[0])
    assert "next deal" in told(await room.tap(room.ben, "Take a seat"))


async def test_a_latecomer_whose_game_ends_first_is_told_and_asked_back(room):
    await room.sit(room.ana, room.ben)
    await room.tap(room.eva, "Take a seat", room.board())
    await room.finish(room.ana)
    assert "ended before your deal" in text(room.panel(room.eva)) and "**Eva**" in text(
        room.board()
    )
    await again(room, room.ana)
    assert {user.id for user in room.pings()[-1].mentions} == {room.ben.id, room.eva.id}


async def test_somebody_who_cannot_see_the_channel_is_not_said_to_be_invited(room):
    hidden = {room.cris: discord.PermissionOverwrite(view_channel=False)}
    room.channel = room.guild.create_text_channel("few", overwrites=hidden)
    said = text(answer(await invite(room, await options(room), room.ben, room.cris)))
    assert f"Invited: <@{room.ben.id}>\n" in said and f"see this channel: <@{room.cris.id}>" in said
    assert [user.id for user in room.pings()[0].mentions] == [room.ben.id]


async def test_a_removal_outlasts_an_expired_lobby_and_a_long_break(room):
    await room.choose(room.ana, await options(room, room.ben), "remove", "Ben")
    await room.tap(room.ana, "Remove")
    await room.wait(7 * 3600)
    await again(room, room.ana)
    assert "removed you" in told(await room.tap(room.ben, "Join", room.board()))


async def test_a_button_from_an_earlier_evening_keeps_tonights_tally(room):
    await room.sit(room.ana, room.ben)
    await room.finish(room.ana)
    earlier = room.board()
    await room.wait(7 * 3600)
    await again(room, room.ana, room.ben)
    await room.finish(room.ben)
    await again(room, room.ana, post=earlier)
    assert "**Ben** 1 · **Ana** 0" in tally(room)
