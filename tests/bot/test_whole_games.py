"""Whole games through the simulator."""

from tests.bot.room import alts, buttons, labels, text


async def read_on(room, member):
    while "Next round" in labels(room.panel(member)):
        await room.tap(member, "Next round")
    return room.panel(member)


async def test_solo_by_buttons(room):
    await room.slash(room.ana, "solo")
    calls = len(room.env.http_requests)
    table = await room.play()
    end = await read_on(room, room.ana)
    assert table.status == "over"
    assert "🏆" in text(end)
    assert alts(end)[-1].startswith("Final standings")
    assert len(room.private(room.ana)) == 1
    assert room.posts() == []
    assert room.bot_calls(calls) == []


async def test_solo_by_slash_commands(room):
    await room.slash(room.ana, "solo")
    table = await room.play(room.typed_move)
    assert table.status == "over"
    assert "Play again" in labels(await read_on(room, room.ana))
    assert len(room.private(room.ana)) == 1


async def test_four_attentive_people_leave_two_messages_and_cause_few_requests(room):
    await room.sit(*room.people[:4])
    calls = len(room.env.http_requests)

    async def five_seconds(_):
        await room.wait(5)

    table = await room.play(after=five_seconds)
    sent = room.posts()[1:]
    assert len(sent) == 1
    turns = table.step / 2
    assert len(room.bot_calls(calls)) <= turns + 1  # one a turn, and one for the result
    assert [bool(buttons(post)) for post in room.posts()] == [False] * len(sent) + [True]
    assert "Play again" in labels(room.board())
    for member in room.people[:4]:
        assert "🏆" in text(await read_on(room, member))


async def test_two_people_with_two_computers_mixing_buttons_and_commands(room):
    await room.sit(room.ana, room.ben)

    async def either(member, table, channel):
        await (room.typed_move if table.step % 3 else room.button_move)(member, table, channel)

    table = await room.play(either)
    assert [seat.user for seat in table.seats] == [room.ana.id, room.ben.id, None, None]
    assert "🏆" in text(room.board())
    assert await room.rows("SELECT count(*) FROM results") == [(2,)]


async def test_a_game_goes_on_across_restarts_with_its_old_buttons(room):
    await room.sit(room.ana, players=2)
    for step in (5, 14):
        before = await room.play(until=lambda table, step=step: table.step >= step)
        await room.restart()
        assert (await room.table()).game == before.game
    assert (await room.play()).status == "over"


async def test_solo_in_a_direct_message(room):
    panel = (await room.ana.user.slash("solo")).response
    assert "to throw" not in text(panel)
    await room.ana.user.click(panel, label="Stock")
    assert (await room.table()).step == 1
    assert "to throw" in text(panel)
