"""What a host can change in a lobby, invitations, and playing again."""

import pytest

from engine.rules import PRESETS
from tests.bot.room import answer, labels, menu, text, told
from tests.bot.test_records import forget


async def options(room, *guests, **terms):
    await room.slash(room.ana, "play", **terms)
    for guest in guests:
        await room.tap(guest, "Join", room.board())
    return answer(await room.tap(room.ana, "Options", room.board()))


async def invite(room, screen, *people):
    return await room.ana.select(screen, people, custom_id=menu(screen, "invite")["custom_id"])


async def test_the_host_changes_seats_clock_and_level(room):
    screen = await options(room, room.ben, room.cris)
    assert "Only the host" in told(await room.tap(room.ben, "Options", room.board()))
    assert "3 people have a seat" in told(await room.choose(room.ana, screen, "size", "2 seats"))
    await room.choose(room.ana, screen, "size", "3 seats")
    assert "Join" not in labels(room.board())
    await room.choose(room.ana, screen, "size", "6 seats")
    await room.choose(room.ana, screen, "clock", "30 seconds a turn")
    await room.choose(room.ana, screen, "level", "Expert computers")
    assert "30 seconds" in text(room.board()) and "Join" in labels(room.board())
    await room.restart()
    await room.tap(room.ana, "Start", room.board())
    table = await room.table()
    assert (len(table.seats), table.terms.turn_time, table.terms.level) == (6, 30, "expert")


async def test_an_invitation_pings_each_person_once(room):
    screen = await options(room, room.cris)
    await invite(room, screen, room.ben, room.cris)
    (ping,) = room.pings()
    assert [user.id for user in ping.mentions] == [room.ben.id]
    await room.restart()
    assert "Not pinged" in text(answer(await invite(room, screen, room.ben)))
    await room.slash(room.cris, "leave")
    await room.slash(room.ana, "leave")
    await invite(room, await options(room), room.ben)
    assert len(room.pings()) == 1
    assert "has ended" in told(await room.tap(room.ben, "Join", ping))


async def test_a_host_invites_fifteen_people_an_hour_at_most(room):
    people, screen = (await room.crowd(22))[1:], await options(room)
    for first in range(0, 21, 7):
        await invite(room, screen, *people[first : first + 7])
    assert sum(len(ping.mentions) for ping in room.pings()) == 15


async def test_a_guest_who_is_removed_is_told_and_stays_out(room):
    screen = await options(room, room.ben, room.cris)
    await room.choose(room.ana, screen, "remove", "Ben")
    assert (await room.table()).seat_of(room.ben.id) == 1
    await room.tap(room.ana, "Remove")
    assert "removed you" in text(room.private(room.ben)[-1])
    await room.restart()
    assert "removed you" in told(await room.tap(room.ben, "Join", room.board()))
    await room.tap(room.ana, "Start", room.board())
    assert "removed you" in told(await room.tap(room.ben, "Take a seat", room.board()))
    await forget(room, room.ben)
    assert room.ben.id not in (await room.table()).known_people
    assert "removed you" in told(await room.tap(room.ben, "Take a seat", room.board()))


@pytest.mark.parametrize(("joins_after", "says"), [(0, "closed"), (300, "not started in time")])
async def test_an_expired_lobby_says_so_on_its_panels(room, joins_after, says):
    await room.slash(room.ana, "play")
    await room.wait(joins_after)
    await room.tap(room.ben, "Join", room.board())
    await room.wait(901 - joins_after)
    assert says in text(room.panel(room.ben)) and "will appear" not in text(room.panel(room.ben))


async def test_play_again_asks_the_people_back_starts_by_itself_and_keeps_a_tally(room):
    await room.sit(room.ana, room.ben, room.cris, players=3, turn_time=300)
    await room.finish(room.ana)
    ended = room.board()
    assert "for those who played" in told(await room.tap(room.eva, "Play again", ended))
    await room.tap(room.ben, "Play again", ended)
    (ping,) = room.pings()
    assert {user.id for user in ping.mentions} == {room.ana.id, room.cris.id}
    assert "Wins tonight: **Ana** 1" in text(room.board())
    await room.tap(room.ana, "Play again", ended)
    await room.restart()
    assert (await room.table()).status == "lobby"
    await room.tap(room.cris, "Join", ping)
    table = await room.table()
    assert (table.status, table.size, table.terms.turn_time) == ("playing", 3, 300)
    await room.finish(room.ana)
    assert "Wins tonight: **Ana** 2 · **Ben** 0" in text(room.board())
    await room.wait(7 * 3600)
    await room.tap(room.ana, "Play again", room.board())
    assert "tonight" not in text(room.board())


async def test_a_seat_is_kept_for_somebody_who_is_asked_back_until_they_decline(room):
    await room.sit(room.ana, room.ben, players=2)
    await room.finish(room.ana)
    await room.tap(room.ana, "Play again", room.board())
    assert "is full" in told(await room.tap(room.eva, "Join", room.board()))
    await room.tap(room.ben, "Leave", room.board())
    await room.tap(room.eva, "Join", room.board())
    assert [seat.name for seat in (await room.table()).every_seat] == ["Ana", "Eva"]


async def test_play_again_takes_the_servers_new_defaults_where_the_host_chose_none(room):
    await room.sit(room.ana, computers="easy")
    await room.finish(room.ana)
    manager = room.member("Boss", manage_guild=True)
    screen = answer(await room.slash(manager, "settings"))
    await room.choose(manager, screen, "turn_time", "30 seconds a turn")
    await room.choose(manager, screen, "level", "Expert computers")
    await room.tap(manager, "House rules", screen)
    await room.choose(manager, screen, "preset", "Spain")
    await room.tap(room.ana, "Play again", room.board())
    terms = (await room.table()).terms
    assert (terms.turn_time, terms.level, terms.rules) == (30, "easy", PRESETS["spain"])


async def test_play_again_seats_nobody_in_a_strangers_lobby(room):
    await room.sit(room.ana, room.ben)
    await room.finish(room.ana)
    ended = room.board()
    await room.slash(room.eva, "play")
    await room.tap(room.ana, "Play again", ended)
    assert (await room.table(2)).known_people == {room.eva.id}
    assert (await room.table(3)).known_people == {room.ana.id, room.ben.id}


async def test_an_invitation_stays_for_the_others_when_one_has_joined(room):
    await invite(room, await options(room), room.ben, room.cris)
    (ping,) = room.pings()
    await room.tap(room.ben, "Join", ping)
    assert [each.id for each in room.pings()] == [ping.id]
