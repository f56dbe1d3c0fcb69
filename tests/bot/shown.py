"""Whether messages show the stored state, judged by the facts that a reader finds in them."""

import re
from collections import defaultdict

from data import tournaments
from data.model.game import GameRecord
from tests.bot.room import alts, buttons, labels, text

_SUBJECT = re.compile(r"(t-)?(?:hand|rules|more|options|again|review|standings):(\d+)")
_PICTURE = re.compile(r"Round (\d+), ([^.]+) to play\.(.*)")
_ON_TURN = re.compile(r"\*\*([^*]+)\*\*(?:'s turn| is choosing)")


def subject(message):
    """The table or the tournament that its buttons name; a table, if they name both."""
    found = [m for button in buttons(message) if (m := _SUBJECT.fullmatch(button["custom_id"]))]
    return min((("tournament" if m[1] else "table", int(m[2])) for m in found), default=None)


def public_messages(room, channels, but=()):
    """By subject, those that have buttons and are no pings."""
    found = defaultdict(list)
    for channel in channels:
        for message in list(room.env.backend.messages[channel.id].values()):
            if not (message.is_ephemeral or message.content or message.id in but) and (
                key := subject(message)
            ):
                found[key].append(message)
    return found


def reading(message):
    return "\n".join([text(message), *alts(message)])


def countdowns(message):
    return {int(moment) for moment in re.findall(r"<t:(\d+):R>", text(message))}


def counts_down_to(message, moment):
    return any(abs(shown - moment) <= 1 for shown in countdowns(message))


def on_turn(table):
    return table.seats[table.game.turn] if table.status == "playing" else None


async def stored_tournament(room, number):
    return await tournaments.load(room.services.db.reader, number)


def check_table(message, table):
    said = reading(message)
    why = f"{table.status} table {table.id}, due at {table.deadline}, shows: {said}"
    assert ("Start" in labels(message)) == (table.status == "lobby"), why
    assert ("Leave" in labels(message)) == (not table.ended), why
    assert ("Review" in labels(message)) == (table.status == "over"), why
    assert ("is paused" in said) == (table.status == "paused"), why
    assert counts_down_to(message, table.deadline) if table.deadline else not countdowns(message), (
        why
    )
    if table.status == "lobby":
        listed = re.findall(r"^- \*\*(.+)\*\*( \(asked back\))?", said, re.MULTILINE)
        seats = [(s.name, "") for s in table.seats]
        assert listed == seats + [(s.name, " (asked back)") for s in table.asked], why
    elif table.status == "over":
        (line,) = [line for line in text(message).splitlines() if re.match("🏆.* win", line)]
        winners = [table.seats[n] for n in table.game.winners]
        assert all(seat.name in line for seat in winners if seat.present and not seat.stood_in), why
        assert not any(seat.name in line for seat in winners if seat.user and not seat.present), why
    elif not table.ended:
        _check_play(said, table, why)
        assert _ON_TURN.findall(said) == [seat.name for seat in [on_turn(table)] if seat], why


def _check_play(said, table, why):
    pictures = _PICTURE.findall(said)
    assert len(pictures) == 1, why
    (picture,) = pictures
    assert int(picture[0]) == table.game.round.number, why
    assert not on_turn(table) or picture[1] == on_turn(table).name, why
    rows = re.findall(r"([^.:,]+?)(, away|, out)?: (-?\d+)\.", picture[2])[1:]  # after the stock
    assert [int(total) for *_, total in rows] == list(table.game.scores), why
    for seat, (name, mark, _) in zip(table.seats, rows, strict=True):
        if seat.seated:
            assert name.strip() == seat.name, why
            assert mark == ", out" or bool(mark) == seat.away, why


def check_panel(message, table, user):
    said, seat = reading(message), table.seat_of(user)
    why = f"{table.status} table {table.id}, due at {table.deadline}, shows seat {seat}: {said}"
    ids = [button["custom_id"].split(":") for button in buttons(message, lit=True)]
    steps = {int(each[2]) for each in ids if each[0] in ("move", "sure", "cut")}
    dealt = isinstance(table, GameRecord)
    mine = dealt and table.status == "playing" and seat == table.game.turn
    assert steps <= ({table.step} if mine else set()), why
    assert ("hand will appear here" in said and "deal" not in said) <= (table.status == "lobby"), (
        why
    )
    assert all(abs(shown - (table.deadline or 0)) <= 1 for shown in countdowns(message)), why
    if not _PICTURE.search(said):
        behind = dealt and seat is not None and table.seats[seat].seen < len(table.game.rounds)
        assert behind or table.ended or not dealt, why
        return
    assert not table.ended, why
    _check_play(said, table, why)
    assert bool(steps) == mine, why
    assert not table.deadline or countdowns(message) or "a computer has your seat" in said, why


async def check_tournament(room, message, tournament):
    said, phase = reading(message), tournament.phase
    why = f"{tournament} shows: {said}"
    assert ("is the champion" in said) == (phase == "over"), why
    assert ("Entered:" in said) == (not tournament.stage), why
    if tournament.waiting:
        assert "The tournament waits" in said, why
        return
    assert ("The final is being played" in said) == (phase == "final"), why
    assert ("Start" in labels(message)) == (phase in ("signup", "break")), why
    if phase in ("signup", "stage", "break"):
        assert counts_down_to(message, max(tournament.due, tournament.starts_at or 0)), why
    if phase == "signup":
        assert f"Entered: {len(tournament.entered)}*" in said, why
        assert all(tournament.entrant(user).name in said for user in tournament.present), why
    elif phase == "over":
        query = "SELECT user FROM placings WHERE place = 1 AND event = ?"
        for (user,) in await room.rows(query, str(tournament.id)):
            assert f"**{tournament.entrant(user).name}** is the champion" in said, why
    elif phase != "final":
        tables = [await room.table(number) for number in tournament.tables]
        assert f"Stage {tournament.stage} of {tournament.stages}." in said, why
        assert f"finished: {sum(t.ended for t in tables)} of {len(tables)}." in said, why
        rounds = ", ".join(str(len(table.game.rounds)) for table in tables)
        assert f"Rounds played at each: {rounds}." in said, why


def check_entrants_panel(message, tournament):
    said = text(message)
    why = f"{tournament} shows an entrant: {said}"
    assert bool(re.search("is over|closed|called off", said)) == tournament.ended, why
    assert tournament.ended or ("Watch" in labels(message)) == bool(tournament.stage), why


async def waited_for(room, key):
    """The people whom a ping about this subject may still name."""
    if key[0] == "table":
        table = await room.table(key[1])
        return {seat.user for seat in table.seats if seat.awaited or seat is on_turn(table)}
    tournament = await stored_tournament(room, key[1])
    tables = [await room.table(number) for number in tournament.tables]
    return {tournament.handovers and not tournament.ended and tournament.host} | {
        seat.user
        for table in tables
        for seat in table.seats
        if not table.ended and (seat.awaited or seat is on_turn(table))
    }


async def check_public(room, channels, but=()):
    """Each subject has one message with buttons, which is true, and no ping is spent or doubled."""
    found = public_messages(room, channels, but)
    for (number,) in await room.rows("SELECT id FROM tables WHERE kind IN ('table', 'final')"):
        table, messages = await room.table(number), found.pop(("table", number), [])
        # An ending that somebody has deleted stays deleted.
        assert len(messages) == 1 or (table.ended and not messages), (table, *map(text, messages))
        for message in messages:
            assert message.channel_id == table.channel
            check_table(message, table)
    for (number,) in await room.rows("SELECT id FROM tournaments"):
        tournament = await stored_tournament(room, number)
        messages = found.pop(("tournament", number), [])
        counts = {"off": (0,), "over": (0, 1)}.get(tournament.phase, (1,))
        assert len(messages) in counts, (tournament, *map(text, messages))
        for message in messages:
            await check_tournament(room, message, tournament)
    assert not found


async def check_pings(room, channels, but=()):
    seen = []
    for channel in channels:
        for ping in list(room.env.backend.messages[channel.id].values()):
            if ping.content and (key := subject(ping)) and ping.id not in but:
                named = set(ping.mention_user_ids)
                assert named & await waited_for(room, key), f"spent: {key}, {ping.id}"
                assert (key, named) not in seen, f"twice: {key}, {ping.id}"
                seen.append((key, named))
