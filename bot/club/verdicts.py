"""Whether a game counts, and for whom."""

from data.record import GameRecord


def is_ranked(table: GameRecord) -> bool:
    """Whether the game is one for the board of wins."""
    computers = any(seat.user is None and not seat.left for seat in table.seats)
    return not (
        table.kind == "practice" or table.hinted or (table.terms.level == "easy" and computers)
    )


def walked_out(table: GameRecord, number: int) -> bool:
    """Whether they left a game that they were still in, or let a computer play most of it."""
    game, seat = table.game, table.seats[number]
    played = sum(showdown.hands[number].played for showdown in game.rounds)
    if seat.gone_in is not None and (number not in game.out or seat.gone_in <= played):
        return True
    turns = sum(showdown.turns_taken[number] for showdown in game.rounds)
    return table.closing == "late" or (game.over and seat.stood_in > max(turns / 2, 1))


def leaving_loses(table: GameRecord, number: int) -> bool:
    """Whether giving up this seat is what puts a loss on the board of wins."""
    return is_ranked(table) and number not in table.game.out


def deserted(table: GameRecord, number: int) -> bool:
    """Whether there were other people, and all of them went in the first round."""
    others = [
        seat
        for other, seat in enumerate(table.seats)
        if other != number and (seat.user is not None or seat.left)
    ]
    return bool(others) and all(seat.gone_in == 1 for seat in others)


def untouched(table: GameRecord) -> bool:
    """A solo game is dealt before its terms can be chosen, so they are free to change at first."""
    return table.step == 0 and not table.hinted
