"""What the players at a table are called."""

from bot.tables.view import Visible
from bot.words.catalogue import Words
from bot.words.names import bold, plain
from render.scenes import Player

_COMPUTERS = ("Nina", "Lola", "Paco", "Tito")


def players(table: Visible, words: Words) -> tuple[Player, ...]:
    return tuple(_player(table, number, words) for number in range(len(table.seats)))


def named(table: Visible, number: int, words: Words) -> str:
    """A seat's name for a message's text."""
    player = _player(table, number, words)
    return bold(player.name) + (" 🤖" if player.computer else "")


def _player(table: Visible, number: int, words: Words) -> Player:
    seat, fallback = table.seats[number], words("player-number", number=number + 1)
    name = _COMPUTERS[number] if seat.user is None else plain(seat.name) or fallback
    return Player(name, fallback, computer=not seat.seated, away=seat.away)
