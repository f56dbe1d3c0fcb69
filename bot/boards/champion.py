"""What a server is told when a season has ended."""

from bot.boards.screens import cast_of, month_name
from bot.club.podium import podium
from bot.transport.parts import Screen, naming
from bot.words.catalogue import Words
from bot.words.names import bold
from data.model.records import Page, Row
from render.scenes import PodiumPlace


def podium_of(page: Page) -> tuple[Row, ...]:
    return tuple(row for row in page.rows if row.place <= 3)


@naming
def season_podium(month: str, top: tuple[Row, ...], words: Words) -> Screen:
    cast, champions = cast_of(top, words), tuple(row for row in top if row.place == 1)
    places = [
        PodiumPlace(cast[r.user], words("picture-points", points=words.number(r.facts[0])), r.place)
        for r in top
    ]
    month, names = month_name(month, words), named_rows(champions, words)
    return [
        words("season-champion", month=month, names=names),
        podium(words("board-season-title"), month, places, words),
    ]


def named_rows(rows: tuple[Row, ...], words: Words) -> str:
    return words.joined(bold(player.name) for player in cast_of(rows, words).values())
