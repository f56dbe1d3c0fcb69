"""The post that shares a solo game. Only its picture names cards, and that is behind a spoiler."""

from collections.abc import Sequence
from dataclasses import replace

from bot.live.buttons import Number, Verb
from bot.tables.screens.house_rules import summary
from bot.tables.screens.pictures import showdown_picture, standings_picture
from bot.tables.screens.players import named
from bot.tables.view import TableView
from bot.transport.parts import Picture, Screen, countdown, lines, naming, small
from bot.words.catalogue import Words
from bot.words.names import bold, shortened
from data.model.challenge import Challenger
from data.model.table import Terms

PLAY_DEALS = Verb[Number]("deals", style="primary")
_LISTED = 25


@naming
def post(
    number: int,
    terms: Terms,
    game: TableView | None,
    people: Sequence[Challenger],
    until: float,
    words: Words,
) -> Screen:
    """Without the game if its player has been forgotten; `until` is 0 once it cannot be played."""
    names = [
        bold(shortened(n or words("player")))
        for n in words.names((p.name, p.username) for p in people[:_LISTED])
    ]
    merits = [each.score.merit for each in people]
    rows = [
        f"{merits.index(each.score.merit) + 1}\\. {name} · {_score(each, words)}"
        for name, each in zip(names, people, strict=False)
    ]
    by = words("deals-by", name=named(game, 0, words)) if game else words("deals-shared")
    about = words("heading-solo", level=terms.level), summary(terms.rules, terms.size, words)
    return [
        by,
        _picture(game, words) if game else "",
        lines(*rows, f"+{len(people) - _LISTED}" * (len(people) > _LISTED)),
        lines(
            small(words("deals-hints")) * any(each.hinted for each in people),
            small(" · ".join(about)),
            small(words("deals-until", when=countdown(until))) if until else "",
        ),
        [PLAY_DEALS(words, number)] * bool(until),
    ]


def _score(who: Challenger, words: Words) -> str:
    outcome = words(f"outcome-{who.score.outcome}")
    if who.score.outcome != "unfinished":
        outcome = words("deals-score", outcome=outcome, points=words.decimal(who.score.per_round))
    return outcome + " 💡" * who.hinted


def _picture(game: TableView, words: Words) -> Picture:
    if (last := game.game.rounds[-1]).ending != "chinchon":
        return standings_picture(game, words)
    return replace(showdown_picture(game, last, words), alt=words("alt-spoiler"), spoiler=True)
