"""Leaderboards, the podium, and one player's record."""

from bot.screens.daily import play_daily
from bot.screens.ids import action
from bot.screens.parts import Button, Menu, Option, Picture, Screen, lines, small
from bot.words.catalogue import Words
from bot.words.names import bold, plain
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


def leaderboard(name: str, page: Page, day_number: int, words: Words) -> Screen:
    kind = BOARDS[name]
    subtitle = words(f"board-{name}-subtitle", number=str(day_number))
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
        _picture(kind, words(f"board-{kind}-title"), subtitle, page, words),
        small(words(f"board-{kind}-note", games=PROVISIONAL_GAMES)),
        small(words("board-not-on-it")) if page.rows and not page.own else "",
        Menu(action("board-menu"), words("menu-board"), options),
        row,
    ]


def podium(rows: tuple[Row, ...], day_number: int, words: Words) -> Screen:
    subtitle = words("board-yesterday-subtitle", number=str(day_number))
    medals = (f"{'🥇🥈🥉'[row.place - 1]} {bold(_name(row, words))}" for row in rows)
    return [
        lines(words("podium-title", number=str(day_number)), *medals),
        _picture("daily", words("board-daily-title"), subtitle, Page(rows), words),
        words("podium-invitation"),
        [play_daily(words)],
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


def _picture(kind: str, title: str, subtitle: str, page: Page, words: Words) -> Picture:
    columns = tuple(words(f"column-{column}") for column in _COLUMNS[kind])
    rows = tuple(_row(kind, row, row == page.own, words) for row in page.rows)
    own = _row(kind, page.own, True, words) if page.own and page.own not in page.rows else None
    empty = "" if rows else words(f"board-{kind}-empty")
    alt = [f"{title}. {subtitle}.", empty or words("alt-columns", columns=", ".join(columns))]
    alt += [
        words(
            "alt-own-row" if row.own else "alt-row",
            place=row.place,
            name=row.player.name,
            cells=", ".join(row.cells),
        )
        for row in (*rows, own)
        if row
    ]
    return Picture(BoardScene(title, subtitle, columns, rows, own, empty), " ".join(alt))


def _row(kind: str, row: Row, own: bool, words: Words) -> BoardRow:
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
    return BoardRow(place, Player(_name(row, words), words("player")), cells, own)


def _name(row: Row, words: Words) -> str:
    return plain(row.name) or words("player")


def _rate(games: int, wins: int) -> str:
    return f"{wins / max(games, 1):.0%}"
