"""Taking a computer's seat in a game that is under way. Seats change hands only at a deal."""

from dataclasses import replace

from bot.live.request import Caller
from bot.words.refusal import Refusal
from data.model.game import GameRecord, Table


def offers_seat(table: GameRecord) -> bool:
    open_to_them = table.kind == "table" and table.terms.latecomers and table.status == "playing"
    rounds = table.rules.rounds
    dealt_again = rounds is None or _next_deal(table) <= rounds
    return open_to_them and dealt_again and len(_computers_seats(table)) > len(table.waiting)


def ask_for_seat(table: Table, caller: Caller, wins: int) -> Table:
    if table.ended:
        raise Refusal("game-ended")
    if table.has_place_for(caller.user):
        return table
    if caller.user in table.barred:
        raise Refusal("you-were-removed")
    if not (isinstance(table, GameRecord) and offers_seat(table)):
        raise Refusal("no-seat")
    if _seat_for(table, caller.user) is None:
        raise Refusal("no-better-seat")
    seat = caller.seat._replace(since=_next_deal(table), wins=wins)
    return replace(table, waiting=(*table.waiting, seat))


def seat_waiting(table: Table) -> Table:
    """Seat those whose deal has just been made."""
    if not isinstance(table, GameRecord) or not table.waiting or table.ended:
        return table
    game = table.game
    if game.over or game.choosing or game.round.number < table.waiting[0].since:
        return table
    for newcomer in table.waiting:
        if (number := _seat_for(table, newcomer.user)) is not None:
            table = replace(table, former=(*table.former, (number, table.seats[number])))
            fresh = newcomer._replace(seen=len(game.rounds))
            table = table.with_seat(number, **fresh._asdict()).noting(number, "took")
    return replace(table, waiting=())


def _next_deal(table: GameRecord) -> int:
    return table.game.round.number + (not table.game.choosing)


def _computers_seats(table: GameRecord) -> list[int]:
    return [n for n, seat in enumerate(table.seats) if not seat.seated and n not in table.game.out]


def _seat_for(table: GameRecord, user: int | None) -> int | None:
    """That with the highest total. A leaver gets none that is better than one that they gave up."""
    game = table.game
    own = [number for number, seat in table.holders if seat.user == user]

    def no_better(number: int, old: int) -> bool:
        fresh_comeback = old in game.rejoined and number not in game.rejoined
        return (
            old not in game.out and game.scores[number] >= game.scores[old] and not fresh_comeback
        )

    fair = (n for n in _computers_seats(table) if all(no_better(n, old) for old in own))
    return max(fair, key=lambda n: (game.scores[n], n in own), default=None)
