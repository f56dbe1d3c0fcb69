"""Whether a game counts, and for whom."""

from data.model.game import GameRecord
from data.model.table import FULL_TABLE, Seat, Terms


def counts(terms: Terms, people: int) -> bool:
    """Whether a game on these terms is one for the board of wins. It is settled at the deal."""
    if terms.kind == "practice" or not terms.counted:
        return False
    if terms.level == "easy" and people < terms.size:
        return False
    return people > 1 or (terms.size >= FULL_TABLE and terms.rules.has_limit)


def is_ranked(table: GameRecord) -> bool:
    return counts(table.terms, sum(map(was_a_person, table.founders)))


def was_a_person(seat: Seat) -> bool:
    return seat.user is not None or seat.left


def walked_out(table: GameRecord, number: int) -> bool:
    """Whether they left a game that they were still in, or let a computer play most of it."""
    game, seat = table.game, table.founders[number]
    played = sum(showdown.hands[number].played for showdown in game.rounds)
    if seat.gone_in is not None and (number not in game.out or seat.gone_in <= played):
        return True
    turns = sum(showdown.turns_taken[number] for showdown in game.rounds)
    return table.closing == "late" or (game.over and seat.stood_in > max(turns / 2, 1))


def leaving_loses(table: GameRecord, number: int) -> bool:
    """Whether giving up this seat is what puts a loss on the board of wins."""
    seat = table.founders[number]
    free = table.seats[number].since or seat.excused or (seat.present and deserted(table, number))
    return is_ranked(table) and number not in table.game.out and not free


def deserted(table: GameRecord, number: int) -> bool:
    """Whether there were other people, and all of them went in the first round."""
    others = [seat for n, seat in enumerate(table.founders) if n != number and was_a_person(seat)]
    return bool(others) and all(seat.gone_in == 1 for seat in others)


def counts_for_nothing(table: GameRecord, number: int) -> bool:
    """Somebody who was deserted can neither win nor lose, unless they had gone first."""
    if walked_out(table, number) and table.founders[number].gone_in:
        return table.founders[number].excused
    return deserted(table, number)


def may_be_swapped(table: GameRecord, terms: Terms) -> bool:
    """A solo game is dealt before its terms can be chosen, so they are free to change at first."""
    old = table.terms
    changed = (old.level, old.rules, old.size) != (terms.level, terms.rules, terms.size)
    return changed and table.step == 0 and not table.hinted
