"""What the players at a table are called."""

from functools import lru_cache

from bot.tables.view import Visible
from bot.words.catalogue import Words
from bot.words.names import bold
from data.model.table import Seat
from render.scenes import Player

_COMPUTERS = ("Nina", "Lola", "Paco", "Tito", "Rita", "Beni", "Cata", "Memo")


def players(table: Visible, words: Words) -> tuple[Player, ...]:
    return _players(table.seats, words)


def named(table: Visible, number: int, words: Words) -> str:
    """A seat's name for a message's text."""
    player = players(table, words)[number]
    return bold(player.name) + (" 🤖" if player.computer else "")


def person(table: Visible, number: int, words: Words) -> str:
    """The name of whoever has or had a seat, though a computer may play it."""
    if table.seats[number].user is None:
        return bold(words("player-number", number=number + 1))
    return bold(players(table, words)[number].name)


def others(table: Visible, more: tuple[Seat, ...], words: Words) -> list[str]:
    """The plain names of people who are not seated yet."""
    names = words.names((seat.name, seat.username) for seat in (*table.seats, *more))
    return [name or words("player") for name in names[len(table.seats) :]]


@lru_cache(maxsize=4096)
def _players(seats: tuple[Seat, ...], words: Words) -> tuple[Player, ...]:
    cast = []
    for n, name in enumerate(words.names((seat.name, seat.username) for seat in seats)):
        seat, numbered = seats[n], words("player-number", number=n + 1)
        name = _COMPUTERS[n] if seat.user is None else name or numbered
        cast.append(Player(name, seat.username or numbered, not seat.seated, seat.away))
    return tuple(cast)
