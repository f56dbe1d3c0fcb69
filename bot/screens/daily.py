"""A daily's result, and the summary that can be shared. Neither names a card."""

from bot.club.calendar import day_number
from bot.club.daily import SEAT, Standing
from bot.screens.ids import action
from bot.screens.parts import Button, Screen, countdown, lines, local_time, small
from bot.tables.view import TableView
from bot.words.catalogue import Words
from bot.words.names import bold
from data.dailies import Score
from engine.scoring import Showdown


def result_text(table: TableView, standing: Standing, words: Words) -> str:
    game, reset = table.game, standing.next_reset
    cut_short = standing.score.outcome == "lost" and game.rounds[-1].ending == "chinchon"
    return lines(
        words("daily-title", number=str(day_number(table.terms.day or 0))),
        "".join(map(_square, game.rounds)),
        _score("daily-score", standing.score, words),
        small(words("daily-cut-short", limit=game.rules.limit)) if cut_short else "",
        _score("daily-par", standing.par, words),
        _places(standing, words),
        words("daily-streak", days=standing.streak),
        small(words("daily-next", time=local_time(reset), when=countdown(reset)))
        if reset
        else words("podium-invitation"),
    )


def shared(table: TableView, standing: Standing, name: str, words: Words) -> Screen:
    game = table.game
    text = lines(
        words("share-title", number=str(day_number(table.terms.day or 0)), name=bold(name)),
        "".join(map(_square, game.rounds)),
        words("share-score", outcome=_outcome(standing.score, words), total=game.scores[SEAT]),
        _places(standing, words),
    )
    return [text, [play_daily(words)]]


def play_daily(words: Words) -> Button:
    return Button(words("button-play"), action("daily"), "primary")


def _score(key: str, score: Score, words: Words) -> str:
    per_round = words.decimal(score.per_round)
    return words(key, outcome=_outcome(score, words), points=per_round, turns=score.turns)


def _outcome(score: Score, words: Words) -> str:
    return words(f"outcome-{score.outcome}")


def _places(standing: Standing, words: Words) -> str:
    places = {"daily-place-here": standing.here, "daily-place-all": standing.everywhere}
    return " · ".join(words(key, place=at[0], count=at[1]) for key, at in places.items() if at)


def _square(showdown: Showdown) -> str:
    if showdown.ending == "chinchon":
        return "⭐" if showdown.closer == SEAT else "⬛"
    points = showdown.hands[SEAT].points
    return "🟦" if points < 0 else "🟩" if points <= 5 else "🟨" if points <= 20 else "🟥"
