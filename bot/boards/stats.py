"""One player's record."""

from statistics import fmean

from bot.boards.leaderboards import Record
from bot.boards.screens import ABOUT, rate
from bot.tables.buttons import GAME, GAMES
from bot.transport.parts import Screen, lines, naming, small
from bot.words.catalogue import Words
from bot.words.names import bold

Form = tuple[list[int], list[int]]
"""The accuracies of the last ten games, and of the ten before."""


@naming
def stats(
    name: tuple[str, str], record: Record, form: Form, in_server: bool, words: Words
) -> Screen:
    totals, rating, streaks, titles, against, chinchon = record
    if rating is None:
        rated = words("stats-unrated" if in_server else "stats-by-server")
    else:
        key = "stats-provisional" if rating.provisional else "stats-rating"
        rated = words(key, rating=str(rating.score), games=rating.games)
    seasons, tournaments = titles.get("season", 0), titles.get("tournament", 0)
    return [
        lines(
            words("stats-title", name=bold(words.person(*name))),
            words("stats-titles", seasons=seasons, tournaments=tournaments) if titles else "",
            words("stats-games", games=totals.games, wins=totals.wins, rate=rate(*totals[:2])),
            words("stats-points", points=words.decimal(totals.points / max(totals.rounds, 1))),
            words("stats-cuts", cuts=totals.cuts, cleans=totals.cleans, runs=totals.chinchones),
            rated,
            words("stats-streak", days=streaks[0], best=streaks[1]),
            _form(*form, words),
            small(words("stats-none-counted")) if form[0] and not totals.games else "",
            words("stats-against", ahead=against[0], behind=against[1], level=against[2])
            if against
            else "",
        ),
        [*[GAMES(words, 0)] * (against is None), ABOUT(words, "wins")],
        [GAME(words, chinchon)] if chinchon else [],
    ]


def _form(latest: list[int], before: list[int], words: Words) -> str:
    tens = {"stats-accuracy": latest, "stats-accuracy-before": before}
    told = (words(key, count=len(ten), score=round(fmean(ten))) for key, ten in tens.items() if ten)
    return " · ".join(told)
