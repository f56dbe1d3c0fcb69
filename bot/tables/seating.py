"""People leaving, going away and coming back, and what that does to a table."""

from dataclasses import replace

from bot.tables import lobby
from bot.tables.verdicts import deserted, verdict_for
from bot.words.refusal import Refusal
from data.model.dealt import Happening
from data.model.game import GameRecord, Table
from data.model.table import Closing, Lobby, Seat, Status


def seat_at(table: Table, user: int) -> int:
    number = table.seat_of(user)
    if number is not None:
        return number
    if table.ended:
        raise Refusal("game-ended")
    if table.has_place_for(user):
        raise Refusal("seated-next-deal")
    if user in table.barred:
        raise Refusal("you-were-removed")
    if isinstance(table, GameRecord) and user in table.known_people:
        raise Refusal("you-left")
    raise Refusal("not-joined" if table.status == "lobby" else "not-seated")


def leave(table: Table, user: int) -> Table:
    if table.ended:
        raise Refusal("game-ended")
    if isinstance(table, Lobby):
        if all(seat.user != user for seat in table.asked):
            seat_at(table, user)
        return lobby.decline(table, user)
    if any(seat.user == user for seat in table.waiting):
        return replace(table, waiting=tuple(s for s in table.waiting if s.user != user))
    return _give_up(table, seat_at(table, user), "left")


def leaving_loses(table: GameRecord, number: int) -> bool:
    """Whether giving up this seat is what puts a loss on the board of wins."""
    left = table if table.seats[number].left or table.ended else _give_up(table, number, "left")
    verdict = verdict_for(left, number)
    return verdict.loses_on_the_boards and not verdict.stayed


def remove(table: GameRecord, number: int) -> GameRecord:
    """It is no loss for them, unless they had earned one by being away."""
    seat = table.seats[number]
    spared = (seat.user or 0,) * seat.present
    return replace(_give_up(table, number, "removed"), barred=(*table.barred, *spared))


def reinstate(table: GameRecord, number: int) -> GameRecord:
    """Give a seat back as it was, if it was lost by a removal."""
    seat = table.seats[number]
    if [event.kind for event in table.events if event.seat == number][-1:] != ["removed"]:
        return table
    if seat.user not in table.barred:
        return table.noting(number, "away").with_seat(number, left=False, away=True)
    table = replace(table, barred=tuple(user for user in table.barred if user != seat.user))
    return table.noting(number, "back").with_seat(
        number, left=False, gone_in=None, excused=False, awaited=True
    )


def _give_up(table: GameRecord, number: int, how: Happening) -> GameRecord:
    seat = table.seats[number]
    excused = seat.excused or (seat.present and deserted(table, number))
    gone_in = seat.gone_in or table.game.round.number
    return table.noting(number, how).with_seat(
        number, left=True, away=False, gone_in=gone_in, excused=excused
    )


def go_away(table: GameRecord, number: int, round_number: int) -> GameRecord:
    alone = not any(seat.seated for n, seat in enumerate(table.seats) if n != number)
    excused = alone and deserted(table, number)
    return table.noting(number, "away").with_seat(
        number, away=True, gone_in=round_number, excused=excused
    )


def come_back(table: Table, user: int) -> Table:
    number = seat_at(table, user)
    seat = table.seats[number]
    if table.ended or isinstance(table, Lobby):
        return table
    table = replace(table, displaced=False) if table.displaced and table.pauses else table
    if not seat.away:
        return table
    # The showdowns that they missed are in the channel; only the latest waits in their panel.
    seen = max(seat.seen, len(table.game.rounds) - 1)
    return table.noting(number, "back").with_seat(
        number, away=False, gone_in=None, excused=False, misses=0, seen=seen
    )


def arrive(table: Table, user: int) -> Table:
    """Turns that were played for somebody who had not seen the game are not held against them."""
    if (number := table.seat_of(user)) is None or table.ended:
        return table
    if (seat := table.seats[number]).unseen:
        table = table.with_seat(number, stood_in=0, spared=seat.spared + seat.stood_in, misses=0)
    return table.with_seat(number, awaited=False, unseen=False)


def forget(table: Table, user: int) -> Table:
    """The table without any trace of a person, who leaves it if it is open."""
    asked = isinstance(table, Lobby) and any(seat.user == user for seat in table.asked)
    if not table.ended and (asked or table.has_place_for(user)):
        table = leave(table, user)
    table = table.with_every_seat(lambda seat: _blank(seat) if seat.user == user else seat)
    return replace(table, barred=tuple(each for each in table.barred if each != user))


def _blank(seat: Seat) -> Seat:
    return seat._replace(user=None, name="", username="", left=True, away=False, wins=0)


def move_to_thread(table: Table, thread: int) -> Table:
    if table.ended or table.parent is not None:
        return table
    return replace(table, channel=thread, parent=table.channel)


def set_unreachable(table: Table, unreachable: bool) -> Table:
    if not isinstance(table, GameRecord) or table.ended or table.unreachable == unreachable:
        return table
    return replace(table, unreachable=unreachable)


def displace(table: Table) -> Table:
    """Another table has taken its channel."""
    return close(table, "replaced") if isinstance(table, Lobby) else replace(table, displaced=True)


def close(table: Table, why: Closing) -> Table:
    return table if table.ended else replace(table, status="closed", closing=why)


def close_if_paused(table: Table, why: Closing) -> Table:
    return close(table, why) if table.status == "paused" else table


def close_by(table: Table, user: int) -> Table:
    """A moderator who closes their own game has left it, so closing protects no record."""
    if table.ended:
        raise Refusal("game-ended")
    if isinstance(table, GameRecord) and table.seat_of(user) is not None:
        table = leave(table, user)
    return close(table, "moderator")


def with_status(table: Table) -> Table:
    """The table with the status that its game and its people give it."""
    if table.ended:
        return table
    if isinstance(table, GameRecord) and table.game.over:
        return replace(table, status="over")
    if not any(seat.seated for seat in table.seats):
        return close(table, "empty" if table.shared else "abandoned")
    if isinstance(table, Lobby):
        return table
    still_in = [s for n, s in enumerate(table.seats) if s.seated and n not in table.game.out]
    if not still_in or (table.last_round and len(table.game.rounds) >= table.last_round):
        return replace(table, game=table.game.conclude(), status="over")
    stalled = table.pauses and (table.unreachable or all(seat.away for seat in still_in))
    status: Status = "paused" if stalled or table.displaced else "playing"
    return table if status == table.status else replace(table, status=status)
