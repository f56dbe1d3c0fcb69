"""The list of one person's games."""

from collections.abc import Sequence

from bot.live.buttons import Verb
from bot.tables.screens.players import named
from bot.tables.view import TableView, Visible
from bot.transport.parts import Button, Screen, lines
from bot.words.catalogue import Words

MOST_LISTED = 10


def my_games(
    title: str, games: Sequence[tuple[Visible, str]], verb: Verb[int], user: int, words: Words
) -> Screen:
    """Each game comes with its link, and gets a numbered button with this verb."""
    told, row = [], []
    for n, (table, link) in enumerate(games, 1):
        kind = words("game-kind", kind=table.kind)
        told.append(f"{n}. {kind} {link} · {_state(table, user, words)}")
        row.append(Button(words("button-game", number=n), verb.id(table.id)))
    return [lines(title, *told), row[:5], row[5:]]


def _state(table: Visible, user: int, words: Words) -> str:
    if not isinstance(table, TableView) or table.status == "paused":
        return words(f"game-{table.status}")
    if table.seat_of(user) == table.game.turn:
        return words("game-your-turn")
    return words("waiting-for", name=named(table, table.game.turn, words))
