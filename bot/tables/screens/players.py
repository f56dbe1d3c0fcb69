"""What the players at a table are called."""

from functools import lru_cache

from bot.tables.view import TableView, Visible
from bot.words.catalogue import Words
from bot.words.names import bold
from data.model.table import Seat
from render.scenes import Player

_COMPUTERS = ("Nina", "Lola", "Paco", "Tito", "Rita", "Beni", "Cata", "Memo")


def players(table: Visible, words: Words) -> tuple[Player, ...]:
    """A seat that was left is a computer's, unless its person was out of the game by then."""
    judged = table.verdicts if isinstance(table, TableView) else ()
    return _players(table.seats, tuple(v.seat for v in judged if v.stayed and v.holder.left), words)


def named(table: Visible, number: int, words: Words) -> str:
    """A seat's name for a message's text."""
    player = players(table, words)[number]
    return bold(player.name) + (" 🤖" if player.computer else "")


def person(table: Visible, number: int, words: Words) -> str:
    """The name of whoever has or had a seat, though a computer may play it."""
    if table.seats[number].user is None:
        return bold(words("player-number", number=number + 1))
    return bold(_players(table.seats, (number,), words)[number].name)


def computer_at(number: int) -> str:
    return f"{bold(_COMPUTERS[number])} 🤖"


def others(table: Visible, more: tuple[Seat, ...], words: Words) -> list[str]:
    """The plain names of people who are not seated yet."""
    names = words.names((seat.name, seat.username) for seat in (*table.seats, *more))
    return [name or words("player") for name in names[len(table.seats) :]]


@lru_cache(maxsize=4096)
def _players(seats: tuple[Seat, ...], kept: tuple[int, ...], words: Words) -> tuple[Player, ...]:
    cast = []
    for n, name in enumerate(words.names((seat.name, seat.username) for seat in seats)):
        seat, numbered = seats[n], words("player-number", number=n + 1)
        if seat.user is None or (seat.left and n not in kept):
            cast.append(Player(_COMPUTERS[n], numbered, True))
        else:
            cast.append(Player(name or numbered, seat.username or numbered, False, seat.away))
    return tuple(cast)
