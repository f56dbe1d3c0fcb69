"""Leaderboards, the podium, and one player's record."""

from bot.screens.daily import play_daily
from bot.screens.ids import action
from bot.screens.parts import (
    LONGEST_ALT,
    Button,
    Menu,
    Nameless,
    Option,
    Picture,
    Screen,
    lines,
    small,
)
from bot.words.catalogue import Words
from bot.words.names import bold, distinct, shortened
from data.boards import Page, Row
from data.results import PROVISIONAL_GAMES, Rating, Totals
from render.scenes import BoardRow, BoardScene, Player

BOARDS = {
    "month": "wins",
    "all": "wins",
    "rating": "rating",
    "today": "daily",
    "yesterday": "daily",
    "streak": "streak",
}
"""Each entry of the menu, and the kind of board that it is."""
_COLUMNS = {
    "wins": ("wins", "games", "rate", "chinchones"),
    "rating": ("rating", "games"),
    "daily": ("result", "per-round", "turns"),
    "streak": ("streak", "best"),
}


def leaderboard(name: str, page: Page, day_number: int, words: Words, app: Words) -> Screen:
    """`app` is the language of the reader's Discord, in which a picture must name commands."""
    kind = BOARDS[name]
    subtitle = words(f"board-{name}-subtitle", number=str(day_number))
    commands = {name: f"/{app(f'command-{name}')}" for name in ("solo", "play", "daily")}
    empty = "" if page.rows else words(f"board-{kind}-empty", **commands)
    options = tuple(Option(words(f"board-{each}"), each, each == name) for each in BOARDS)
    if not page.rows:
        solo = Button(words("button-solo"), action("solo"), "primary")
        row = [play_daily(words)] if kind in ("daily", "streak") else [solo] * (kind == "wins")
    else:
        at, last = page.number, page.pages - 1
        row = [
            Button(words("button-previous"), action("board", name, at - 1), enabled=at > 0),
            Button(f"{at + 1} / {page.pages}", action("board", name, at), enabled=False),
            Button(words("button-more"), action("board", name, at + 1), enabled=at < last),
        ] * (last > 0)
    return [
        _picture(kind, words(f"board-{kind}-title"), subtitle, page, words, empty),
        small(words(f"board-{kind}-note", games=PROVISIONAL_GAMES)),
        small(words("board-not-on-it")) if page.rows and not page.own else "",
        Menu(action("board-menu"), words("menu-board"), options),
        row,
        Nameless(lambda: leaderboard(name, _nameless(page), day_number, words, app)),
    ]


def podium(rows: tuple[Row, ...], day_number: int, words: Words) -> Screen:
    subtitle = words("board-yesterday-subtitle", number=str(day_number))
    cast = _players(rows, words)
    medals = (f"{'🥇🥈🥉'[row.place - 1]} {bold(cast[row.user].name)}" for row in rows)
    return [
        lines(words("podium-title", number=str(day_number)), *medals),
        _picture("daily", words("board-daily-title"), subtitle, Page(rows), words),
        words("podium-invitation"),
        [play_daily(words)],
        Nameless(lambda: podium(_nameless(Page(rows)).rows, day_number, words)),
    ]


def record(
    name: str,
    totals: Totals,
    rating: Rating | None,
    streaks: tuple[int, int],
    words: Words,
    *,
    in_server: bool,
) -> Screen:
    if rating is None:
        rated = words("stats-unrated" if in_server else "stats-by-server")
    else:
        key = "stats-provisional" if rating.provisional else "stats-rating"
        rated = words(key, rating=str(rating.score), games=rating.games)
    return [
        lines(
            words("stats-title", name=bold(name)),
            words("stats-games", games=totals.games, wins=totals.wins, rate=_rate(*totals[:2])),
            words("stats-points", points=words.decimal(totals.points / max(totals.rounds, 1))),
            words("stats-cuts", cuts=totals.cuts, cleans=totals.cleans, runs=totals.chinchones),
            rated,
            words("stats-streak", days=streaks[0], best=streaks[1]),
            small(words("board-wins-note")),
        )
    ]


def _picture(
    kind: str, title: str, subtitle: str, page: Page, words: Words, empty: str = ""
) -> Picture:
    columns = tuple(words(f"column-{column}") for column in _COLUMNS[kind])
    cast = _players((*page.rows, *filter(None, [page.own])), words)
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
        cells = (*cells[:2], _rate(games, wins), cells[2])
    elif kind == "rating":
        rating = Rating(*row.facts)
        cells = (f"{rating.score}{'?' * rating.provisional}", str(rating.games))
    elif kind == "daily":
        outcome, _, per_round, turns = row.facts
        figures = ("-", "-") if outcome == "unfinished" else (words.decimal(per_round), str(turns))
        cells = (words(f"outcome-{outcome}"), *figures)
    return BoardRow(place, player, cells, own)


def _players(rows: tuple[Row, ...], words: Words) -> dict[int, Player]:
    people = {row.user: (row.name, row.username) for row in rows}
    names = distinct(tuple(people.values()))
    return {
        user: Player(name or words("player"), people[user][1] or words("player"))
        for user, name in zip(people, names, strict=True)
    }


def _nameless(page: Page) -> Page:
    rows = tuple(row._replace(name="", username="") for row in page.rows)
    return page._replace(rows=rows, own=page.own and page.own._replace(name="", username=""))


def _rate(games: int, wins: int) -> str:
    return f"{wins / max(games, 1):.0%}"
