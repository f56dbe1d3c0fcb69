"""The list of one person's finished games, and one game's page."""

from collections.abc import Sequence
from datetime import datetime, tzinfo

from bot.boards.screens import month_name
from bot.live.buttons import Picker
from bot.tables import buttons
from bot.tables.buttons import TableId
from bot.tables.screens import story
from bot.tables.screens.pictures import showdown_picture, standings_picture
from bot.tables.view import TableView
from bot.transport.parts import Menu, Option, Screen, lines, naming, small
from bot.words.catalogue import Words
from bot.words.names import shortened
from data.model.records import Finished

CHOOSE = Picker[TableId]("games-menu")
_LONGEST = 100
"""Of a menu's description."""


@naming
def my_games(
    games: Sequence[Finished], page: int, more: bool, zone: tzinfo, words: Words
) -> Screen:
    if not (games or page or more):
        return [words("games-none"), [buttons.SOLO(words)]]
    options = tuple(_option(game, zone, words) for game in games)
    return [
        lines(words("games-title"), small(words("games-kept"))),
        Menu(CHOOSE.id(), words("menu-game"), options) if options else "",
        [
            *[buttons.GAMES(words, page - 1, label="previous")] * (page > 0),
            *[buttons.GAMES(words, page + 1, label="next-page")] * more,
        ],
    ]


@naming
def game_page(table: TableView, accuracy: int | None, shares: bool, words: Words) -> Screen:
    """A chinchón is shown as well, since that is what people come back for."""
    row, back = [buttons.REPLAY(words, table.id)], [buttons.GAMES(words, 0, label="back")]
    if table.status != "over":
        return [words("games-goes-on"), row, back]
    last = table.game.rounds[-1:]
    return [
        *(showdown_picture(table, each, words) for each in last if each.ending == "chinchon"),
        story.winners(table, words),
        standings_picture(table, words),
        "" if accuracy is None else words("accuracy-line", score=accuracy),
        [buttons.REVIEW(words, table.id), *row, *[buttons.SHARE_GAME(words, table.id)] * shares],
        back,
    ]


def _option(game: Finished, zone: tzinfo, words: Words) -> Option:
    ended = datetime.fromtimestamp(game.ended_at, zone)
    when = words("date", day=ended.day, month=month_name(f"{ended:%Y-%m}", words))
    facts = [words("game-kind", kind=game.kind), _place(game, words)]
    facts += [words("games-accuracy", score=game.accuracy or 0)] * (game.accuracy is not None)
    names = words.names((seat.name, seat.username) for seat in game.others)
    people = ", ".join(shortened(name or words("player")) for name in names) or words(
        "games-computers"
    )
    told = f"{when}, {ended:%H:%M} · {people}"
    while len(told.encode("utf-16-le")) > 2 * _LONGEST:
        told = f"{told[:-2]}…"
    return Option(" · ".join(filter(None, facts)), str(game.id), description=told)


def _place(game: Finished, words: Words) -> str:
    if game.place is None:
        return ""
    if game.place > game.size:
        return words("games-not-finished")
    return "🏆 " * (game.place == 1) + words("games-place", place=game.place, count=game.size)
