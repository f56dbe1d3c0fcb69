"""A daily's result, and the summary that can be shared. Neither names a card."""

from collections.abc import Sequence

from bot.club.calendar import day_number
from bot.daily.scores import SEAT, Practice, Standing
from bot.live.buttons import Number, Verb
from bot.live.request import Caller
from bot.tables.buttons import AGAIN, BOARD, DAILY, REMIND, TableId
from bot.tables.screens.controls import Additions
from bot.tables.view import TableView, Visible
from bot.transport.parts import Screen, countdown, lines, naming, small
from bot.words.catalogue import Words
from bot.words.names import bold
from data.model.records import Score
from engine.scoring import Showdown

PRACTISE = Verb[Number]("practise", "practice", "danger")
PRACTISE_INSTEAD = Verb[Number, Number]("practise-instead", "drop-practice", "danger")
SHARE = Verb[TableId]("share", style="success")


def additions(table: Visible, standing: Standing | Practice | None, words: Words) -> Additions:
    heading = words("daily-title", number=_number(table), kind=table.kind)
    again = [AGAIN(words, table.id, label="practice")] * (table.status == "over")
    if not (standing and isinstance(table, TableView)):
        return Additions(
            heading, words("practice-about") * (table.kind == "practice"), before=again
        )
    told = [f"### {heading}", _against_par(standing.score, standing.par, words)]
    told += [_rounds(table.game.rounds), _beside_par(standing.score, standing.par, words)]
    details = _details(table, standing.score, standing.par, words)
    if isinstance(standing, Practice):
        ranked = standing.ranked and words(
            "ranked-try", points=words.decimal(standing.ranked.per_round)
        )
        return Additions(
            ending=lines(*told, ranked or ""), instead=True, details=details, before=again
        )
    reset = standing.next_reset
    told += [_places(standing, words), words("daily-streak", days=standing.streak)]
    after = words("daily-next", when=countdown(reset)) if reset else words("podium-invitation")
    board = [BOARD(words, "today" if reset else "yesterday")] * bool(standing.here)
    return Additions(
        ending=lines(*told, small(after)),
        instead=True,
        details=details,
        above=[*[DAILY(words)] * (not reset), *board, *[REMIND(words)] * standing.can_remind],
        before=[SHARE(words, table.id)] * standing.can_share,
        after=again,
    )


def _details(table: TableView, own: Score, par: Score, words: Words) -> str:
    cut_short = own.outcome == "lost" and table.game.rounds[-1].ending == "chinchon"
    return lines(
        _score("daily-score", own, words),
        _score("daily-par", par, words),
        small(words("daily-cut-short", limit=table.rules.limit)) if cut_short else "",
    )


@naming
def shared(
    table: TableView, standing: Standing, accuracy: int | None, by: Caller, words: Words
) -> Screen:
    name = words.person(by.name, by.username)
    text = lines(
        words("share-title", number=_number(table), name=bold(name)),
        _against_par(standing.score, standing.par, words),
        _rounds(table.game.rounds),
        _beside_par(standing.score, standing.par, words),
        "" if accuracy is None else words("share-accuracy", score=accuracy),
        _places(standing, words),
    )
    return [text, [DAILY(words)]]


def _number(table: Visible) -> str:
    return str(day_number(table.terms.day or 0))


def _against_par(own: Score, par: Score, words: Words) -> str:
    if own.merit == par.merit:
        return words("par-matched")
    return words("par-beaten" if own.merit < par.merit else "par-missed")


def _beside_par(own: Score, par: Score, words: Words) -> str:
    return words("share-par", points=words.decimal(own.per_round), par=words.decimal(par.per_round))


def _rounds(rounds: Sequence[Showdown]) -> str:
    """Each round's colour, and its points for those who cannot tell colours apart."""
    return " ".join(
        _square(each) + ("" if each.ending == "chinchon" else str(each.hands[SEAT].points))
        for each in rounds
    )


def _score(key: str, score: Score, words: Words) -> str:
    told = words(key, points=words.decimal(score.per_round), turns=score.turns)
    return told if score.outcome == "lost" else f"{told} · {words(f'outcome-{score.outcome}')}"


def _places(standing: Standing, words: Words) -> str:
    alike = standing.here and standing.here[0] == standing.everywhere[0]
    places = {
        "daily-place-here": standing.here,
        "daily-place-all": not alike and standing.everywhere,
    }
    return " · ".join(words(key, place=at[0], count=at[1]) for key, at in places.items() if at)


def _square(showdown: Showdown) -> str:
    if showdown.ending == "chinchon":
        return "⭐" if showdown.closer == SEAT else "⬛"
    points = showdown.hands[SEAT].points
    return "🟦" if points < 0 else "🟩" if points <= 5 else "🟨" if points <= 20 else "🟥"
