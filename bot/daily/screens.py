"""A daily's result, and the summary that can be shared. Neither names a card."""

from collections.abc import Sequence

from bot.club.calendar import day_number
from bot.daily.scores import SEAT, Standing
from bot.live.buttons import Number, Verb
from bot.live.request import Caller
from bot.tables.buttons import AGAIN, BOARD, DAILY, TableId
from bot.tables.screens.controls import Additions
from bot.tables.view import TableView, Visible
from bot.transport.parts import Screen, countdown, lines, local_time, naming, small
from bot.words.catalogue import Words
from bot.words.names import bold
from data.model.records import Score
from engine.scoring import Showdown

PRACTISE = Verb[Number]("practise", "practice", "danger")
PRACTISE_INSTEAD = Verb[Number, Number]("practise-instead", "drop-practice", "danger")
SHARE = Verb[TableId]("share", style="success")


def additions(table: Visible, standing: Standing | None, words: Words) -> Additions:
    heading = words(f"heading-{table.kind}", number=_number(table))
    again = [AGAIN(words, table.id, label="practice")] * (table.status == "over")
    if not (standing and isinstance(table, TableView)):
        return Additions(heading, small(heading), before=again)
    return Additions(
        ending=_result(table, standing, words),
        above=[DAILY(words)] * (not standing.next_reset),
        before=[SHARE(words, table.id)] * standing.can_share + again,
        after=[BOARD(words, "today" if standing.next_reset else "yesterday")] * bool(standing.here),
    )


def _result(table: TableView, standing: Standing, words: Words) -> str:
    game, reset = table.game, standing.next_reset
    cut_short = standing.score.outcome == "lost" and game.rounds[-1].ending == "chinchon"
    return lines(
        words("daily-title", number=_number(table)),
        _against_par(standing, words),
        _places(standing, words),
        _rounds(game.rounds),
        _score("daily-score", standing.score, words),
        small(words("daily-cut-short", limit=game.rules.limit)) if cut_short else "",
        _score("daily-par", standing.par, words),
        words("daily-streak", days=standing.streak),
        small(words("daily-next", time=local_time(reset), when=countdown(reset)))
        if reset
        else words("podium-invitation"),
    )


@naming
def shared(
    table: TableView, standing: Standing, accuracy: int | None, by: Caller, words: Words
) -> Screen:
    own, par = (words.decimal(each.per_round) for each in (standing.score, standing.par))
    name = words.person(by.name, by.username)
    beat_par = standing.score.merit < standing.par.merit
    outcome = words(f"outcome-{standing.score.outcome}")
    text = lines(
        words("share-title", number=_number(table), name=bold(name)),
        _rounds(table.game.rounds),
        words("share-score", outcome=outcome, total=table.game.scores[SEAT]),
        words("share-beat-par" if beat_par else "share-par", points=own, par=par),
        "" if accuracy is None else words("share-accuracy", score=accuracy),
        _places(standing, words),
    )
    return [text, [DAILY(words)]]


def _number(table: Visible) -> str:
    return str(day_number(table.terms.day or 0))


def _against_par(standing: Standing, words: Words) -> str:
    own, par = standing.score, standing.par
    if own.merit <= par.merit:
        return words("par-beaten" if own.merit < par.merit else "par-matched")
    if (gap := own.per_round - par.per_round) >= 0.05:
        return words("par-ahead", gap=words.decimal(gap))
    return words("par-close")


def _rounds(rounds: Sequence[Showdown]) -> str:
    """Each round's colour, and its points for those who cannot tell colours apart."""
    return " ".join(
        _square(each) + ("" if each.ending == "chinchon" else str(each.hands[SEAT].points))
        for each in rounds
    )


def _score(key: str, score: Score, words: Words) -> str:
    outcome, per_round = words(f"outcome-{score.outcome}"), words.decimal(score.per_round)
    return words(key, outcome=outcome, points=per_round, turns=score.turns)


def _places(standing: Standing, words: Words) -> str:
    places = {"daily-place-here": standing.here, "daily-place-all": standing.everywhere}
    return " · ".join(words(key, place=at[0], count=at[1]) for key, at in places.items() if at)


def _square(showdown: Showdown) -> str:
    if showdown.ending == "chinchon":
        return "⭐" if showdown.closer == SEAT else "⬛"
    points = showdown.hands[SEAT].points
    return "🟦" if points < 0 else "🟩" if points <= 5 else "🟨" if points <= 20 else "🟥"
