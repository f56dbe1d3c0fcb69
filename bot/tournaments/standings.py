"""Where everybody stands in a tournament, in pictures and in full."""

from bot.club.podium import podium
from bot.tournaments import buttons
from bot.tournaments.view import ROUNDS, TournamentView
from bot.transport.parts import Button, Menu, Option, Picture, Screen, lines, naming, small
from bot.words.catalogue import Words
from bot.words.names import bold, shortened
from data.model.tournament import Tournament
from engine.tournament import Standing
from render.lettering import can_draw
from render.scenes import (
    Player,
    PodiumPlace,
    TableProgress,
    TournamentRow,
    TournamentScene,
)

PAGE_SIZE = 16
_COLUMNS = "points", "stages", "per-round", "opponents"


def cast_of(view: TournamentView, words: Words) -> dict[int, Player]:
    entrants = view.tournament.entrants
    names = words.names((entrant.name, entrant.username) for entrant in entrants)
    return {
        entrant.user: Player(name or numbered, entrant.username or numbered)
        for n, (entrant, name) in enumerate(zip(entrants, names, strict=True), 1)
        if (numbered := words("player-number", number=n))
    }


def title_of(tournament: Tournament, words: Words) -> str:
    """Empty if it has none, or where people's text is refused."""
    return words.names([(tournament.title, "")])[0]


def _drawn_title(tournament: Tournament, words: Words) -> str:
    title = title_of(tournament, words)
    return title if can_draw(title) else words("picture-tournament")


def _marked(view: TournamentView, words: Words) -> dict[int, Player]:
    """With a word after the name of each who has left."""
    cast = cast_of(view, words)
    for user in (each.user for each in view.tournament.entrants if not each.entered):
        name, fallback = shortened(cast[user].name), shortened(cast[user].fallback)
        cast[user] = Player(words("has-left", name=name), words("has-left", name=fallback))
    return cast


def seating(view: TournamentView, words: Words) -> str:
    cast = cast_of(view, words)
    return lines(
        *(
            words(
                "seated-at",
                number=table.number,
                names=", ".join(
                    bold(shortened(cast[user].name)) for user in table.people if user in cast
                ),
            )
            for table in view.tables
        )
    )


def top_ten(view: TournamentView, words: Words) -> Picture:
    tournament, cast = view.tournament, _marked(view, words)
    final = tournament.stage > tournament.stages
    title = _drawn_title(tournament, words)
    stage = words("picture-stage", number=tournament.stage, count=tournament.stages)
    subtitle = words("picture-final") if final else stage
    headings = tuple(words(f"column-{column}") for column in _COLUMNS)
    rows = tuple(
        TournamentRow(row.place, cast[row.user], words.number(row.points), _details(row, words))
        for row in view.scored[:10]
    )
    tables = tuple(
        TableProgress(str(table.number), table.rounds_done, ROUNDS, table.ended)
        for table in view.tables * (not final)
    )
    alt = [f"{title}. {subtitle}."]
    for row in view.scored[:10]:
        name, points = shortened(cast[row.user].name), words.number(row.points)
        cells = words("picture-points", points=points)
        alt.append(words("alt-row", place=row.place, name=name, cells=cells))
    if tables:
        done = ", ".join(str(table.rounds_done) for table in tables)
        finished = sum(table.finished for table in tables)
        alt.append(words("alt-tables", finished=finished, count=len(tables), rounds=done))
    return Picture(TournamentScene(title, subtitle, headings, rows, tables), " ".join(alt))


def podium_picture(view: TournamentView, words: Words) -> Picture:
    cast, top = cast_of(view, words), view.standings[:3]
    details = [
        words("picture-place", place=row.place)
        if view.had_final
        else words("picture-points", points=words.number(row.points))
        for row in top
    ]
    subtitle = words("picture-players", count=len(view.standings))
    places = [
        PodiumPlace(cast[r.user], each, r.place) for r, each in zip(top, details, strict=True)
    ]
    return podium(_drawn_title(view.tournament, words), subtitle, places, words)


@naming
def in_full(view: TournamentView, page: int | None, user: int, words: Words) -> Screen:
    """One page of everybody, the reader's own unless one is asked for."""
    if not view.scored:
        return [lines(words("standings-title"), words("no-points-yet"), seating(view, words))]
    cast, rows, number = _marked(view, words), view.standings, view.tournament.id
    own = next((n for n, row in enumerate(rows) if row.user == user), 0) // PAGE_SIZE
    last = max(len(rows) - 1, 0) // PAGE_SIZE
    page = min(max(own if page is None else page, 0), last)
    told, finalists = [], len(view.tables[0].people) if view.tables else 0
    for row in rows[page * PAGE_SIZE :][:PAGE_SIZE]:
        name, points = bold(shortened(cast[row.user].name)), words.number(row.points)
        facts = {"count": 1 if row.points == 1 else 2, "stages": row.stages, "place": row.place}
        told.append(words("standing", name=name, points=points, **facts))
        if view.had_final and row.place <= finalists:
            told.append(small(words("decided-by", reason="final")))
        elif row.stages and row is not rows[-1] and row.decided_by != "points":
            told.append(small(words("decided-by", reason=row.decided_by)))
    turning = [
        Button(words("button-previous"), buttons.PAGE.id(number, page - 1), enabled=page > 0),
        Button(words("button-next-page"), buttons.PAGE.id(number, page + 1), enabled=page < last),
    ]
    return [lines(words("standings-title"), *told), turning * (last > 0)]


@naming
def table_menu(view: TournamentView, words: Words) -> Screen:
    cast = cast_of(view, words)
    options = tuple(
        Option(
            words("table-number", number=table.number),
            str(table.id),
            description=", ".join(cast[user].name[:22] for user in table.people if user in cast)
            or None,
        )
        for table in view.tables
    )
    return [words("watch-which"), Menu(buttons.TABLE.id(), words("menu-table"), options)]


def _details(row: Standing, words: Words) -> tuple[str, str, str]:
    per_round = "-" if row.per_round is None else words.decimal(row.per_round)
    return str(row.stages), per_round, words.number(row.opponents)
