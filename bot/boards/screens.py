"""Leaderboards, present and past."""

from collections.abc import Callable, Sequence
from datetime import date

from bot.club.calendar import day_number, month_of
from bot.live.buttons import Number, Picker, Text, Verb
from bot.live.request import Caller, Request
from bot.tables.buttons import DAILY, SOLO
from bot.transport.parts import LONGEST_ALT, Button, Menu, Option, Picture, Screen, naming, small
from bot.words.catalogue import Words
from bot.words.names import bold, shortened
from data.model.records import BEST_GAMES, PROVISIONAL_GAMES, Event, Page, Rating, Row
from render.scenes import BoardRow, BoardScene, Player

BOARDS = {
    "month": "wins",
    "all": "wins",
    "rating": "rating",
    "season": "season",
    "today": "daily",
    "yesterday": "daily",
    "week": "week",
    "streak": "streak",
}
"""Each board, and its kind."""
_MENU = {
    "wins": ("month", "all"),
    "rating": ("rating",),
    "season": ("season",),
    "daily": ("today", "yesterday", "week"),
    "streak": ("streak",),
}
"""Each entry, and its periods."""
PAST = "past"
_COLUMNS = {
    "wins": ("wins", "games", "rate", "chinchones"),
    "rating": ("rating", "games"),
    "daily": ("result", "per-round", "turns"),
    "streak": ("streak", "best"),
    "season": ("points", "games"),
    "tournament": ("points", "stages"),
    "week": ("streak", "par"),
}

MENU = Picker[Text]("board-menu", who=Request.need_server)
PAGE = Verb[Text, Number]("board", who=Request.need_server)
PAST_MENU = Picker[Text]("past", who=Request.need_server)
PAST_PAGE = Verb[Text, Number]("past-page", who=Request.need_server)
ABOUT = Verb[Text]("about")
SHARE = Verb[Text]("share-board", "share", "success", who=Request.need_server)


@naming
def leaderboard(name: str, page: Page, day: int, words: Words) -> Screen:
    kind = BOARDS[name]
    commands = {name: words.command(name) for name in ("solo", "play", "daily")}
    empty = "" if page.rows else words(f"board-{kind}-empty", **commands)
    if page.rows:
        row = [SHARE(words, name)]
    elif kind in ("daily", "streak", "week"):
        row = [DAILY(words)]
    else:
        row = [SOLO(words)] * (kind == "wins")
    periods = next(periods for periods in _MENU.values() if name in periods)
    return [
        board_picture(name, day, page, words, empty),
        small(words("board-not-on-it")) if page.rows and not page.own else "",
        _menu(name, words),
        [PAGE(words, each, 0, label=f"period-{each}") for each in periods if each != name],
        _turning(page, words, PAGE, name),
        [*row, ABOUT(words, kind)],
    ]


def about(kind: str, words: Words) -> Screen:
    games = BEST_GAMES if kind == "season" else PROVISIONAL_GAMES
    return [words(f"board-{kind}-note", games=games)]


@naming
def past(events: Sequence[Event], shown: Event | None, page: Page, words: Words) -> Screen:
    """The finished seasons and tournaments, and one of them in full."""
    if shown is None:
        return [words("past-none"), _menu(PAST, words)]
    labels = [" · ".join(_event_words(event, words)) for event in events]
    options = tuple(
        Option(
            label + f" ({labels[n:].count(label)})" * (labels.count(label) > 1), e.name, e == shown
        )
        for n, (e, label) in enumerate(zip(events, labels, strict=True))
    )
    return [
        past_picture(shown, page, words),
        _menu(PAST, words),
        Menu(PAST_MENU.id(), words("board-past"), options),
        [*_turning(page, words, PAST_PAGE, shown.name), SHARE(words, shown.name)],
    ]


@naming
def shared(
    picture: Callable[[Page, Words], Picture], page: Page, by: Caller, words: Words
) -> Screen:
    return [
        words("board-shared", name=bold(words.person(by.name, by.username))),
        picture(page, words),
    ]


def board_picture(name: str, day: int, page: Page, words: Words, empty: str = "") -> Picture:
    kind, subtitle = BOARDS[name], words(f"board-{name}-subtitle", number=str(day_number(day)))
    return _picture(kind, words(f"board-{kind}-title"), subtitle, page, words, empty)


def past_picture(event: Event, page: Page, words: Words) -> Picture:
    return _picture(event.kind, *_event_words(event, words), page, words)


def _event_words(event: Event, words: Words) -> tuple[str, str]:
    if event.kind == "season":
        return words("board-season-title"), month_name(event.name, words)
    day, month = date.fromordinal(event.day).day, month_name(month_of(event.day), words)
    return words("picture-tournament"), words("date", day=day, month=month)


def month_name(month: str, words: Words) -> str:
    year, number = month.split("-")
    return words("month", month=int(number), year=year)


def _menu(name: str, words: Words) -> Menu:
    options = [
        Option(words(f"board-{kind}-title"), each[0], name in each) for kind, each in _MENU.items()
    ]
    past = Option(words("board-past-entry"), PAST, name == PAST)
    return Menu(MENU.id(), words("menu-board"), (*options, past))


def _turning(page: Page, words: Words, verb: Verb[str, int], name: str) -> list[Button]:
    at, last = page.number, page.pages - 1
    return [
        Button(words("button-previous"), verb.id(name, at - 1), enabled=at > 0),
        Button(f"{at + 1} / {page.pages}", verb.id(name, at), enabled=False),
        Button(words("button-next-page"), verb.id(name, at + 1), enabled=at < last),
    ] * (last > 0)


def _picture(
    kind: str, title: str, subtitle: str, page: Page, words: Words, empty: str = ""
) -> Picture:
    columns = tuple(words(f"column-{column}") for column in _COLUMNS[kind])
    cast = cast_of((*page.rows, *filter(None, [page.own])), words)
    rows = tuple(_row(kind, row, cast[row.user], row == page.own, words) for row in page.rows)
    below = page.own if page.own not in page.rows else None
    own = below and _row(kind, below, cast[below.user], True, words)
    long = sum(len(player.name) for player in cast.values()) > LONGEST_ALT // 2
    alt = [f"{title}. {subtitle}.", empty or words("alt-columns", columns=", ".join(columns))]
    alt += [
        words(
            "alt-own-row" if row.own else "alt-row",
            place=row.place,
            name=shortened(row.player.name) if long else row.player.name,
            cells=", ".join(row.cells),
        )
        for row in (*rows, own)
        if row
    ]
    return Picture(BoardScene(title, subtitle, columns, rows, own, empty), " ".join(alt))


def _row(kind: str, row: Row, player: Player, own: bool, words: Words) -> BoardRow:
    place, cells = str(row.place), tuple(map(str, row.facts))
    if kind == "wins":
        wins, games, _ = row.facts
        cells = (*cells[:2], rate(games, wins), cells[2])
    elif kind == "rating":
        rating = Rating(*row.facts)
        cells = (f"{rating.score}{'?' * rating.provisional}", str(rating.games))
    elif kind == "daily":
        outcome, _, per_round, turns = row.facts
        figures = ("-", "-") if outcome == "unfinished" else (words.decimal(per_round), str(turns))
        cells = (words(f"outcome-{outcome}"), *figures)
    elif kind in ("season", "tournament"):
        cells = (words.number(row.facts[0]), cells[1])
    elif kind == "week":
        cells = (cells[0], "+" * (row.facts[1] >= 0.05) + words.decimal(round(row.facts[1], 1) + 0))
    return BoardRow(place, player, cells, own)


def cast_of(rows: tuple[Row, ...], words: Words) -> dict[int, Player]:
    people = {row.user: (row.name, row.username) for row in rows}
    names = words.names(people.values())
    return {
        user: Player(name or words("player"), people[user][1] or words("player"))
        for user, name in zip(people, names, strict=True)
    }


def rate(games: int, wins: int) -> str:
    return f"{wins / max(games, 1):.0%}"
