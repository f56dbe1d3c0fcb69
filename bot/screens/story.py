"""What has happened at a table, and what it waits for, in sentences."""

from collections.abc import Sequence

from bot.screens.parts import countdown, lines, small
from bot.screens.players import named
from bot.tables.view import TableView
from bot.words.catalogue import Words
from engine.round import Turn
from engine.rules import ONE_PACK_SEATS
from engine.scoring import Showdown
from engine.view import ONLOOKER


def latest_turns(table: TableView, words: Words) -> str:
    """What the others took and threw since this seat last played; for onlookers, the last lap."""
    done = [turn for turn in table.game.turns if turn.threw]
    return lines(*_comebacks(table, words), *_told(table, done[-len(table.seats) :], words))


def showdown_story(table: TableView, showdown: Showdown, words: Words) -> str:
    closer = showdown.closer
    if closer is None:
        headline = words("ending-blocked", number=showdown.number)
    else:
        headline = words(
            f"ending-{showdown.ending}",
            number=showdown.number,
            name=named(table, closer, words),
            points=showdown.hands[closer].points,
        )
    before = [] if table.seat == ONLOOKER else _told(table, showdown.last_lap, words)
    return lines(*before, headline)


def winners(table: TableView, words: Words) -> str:
    """Who won, and for whom the records will say otherwise."""
    game = table.game
    names = words.joined(named(table, seat, words) for seat in table.winners)
    if game.rounds and game.rounds[-1].ending == "chinchon":
        told = [words("won-by-chinchon", name=names)]
    else:
        total = game.scores[table.winners[0]]
        told = [words("won", names=names, count=len(table.winners), total=total)]
    if table.concluded and game.out:
        told.append(small(words("only-computers-left")))
    for number in range(len(table.seats)):
        if number in table.deserted:
            told.append(small(words("counts-for-nothing", name=named(table, number, words))))
        elif number in table.walked_out and table.ranked:
            told.append(small(words("counts-as-loss", name=named(table, number, words))))
        elif number in table.winners and table.hinted and table.ranked:
            told.append(small(words("hinted")))
    return lines(*told)


def waiting_for(table: TableView, words: Words) -> str:
    game = table.game
    if table.status == "paused":
        return words("paused")
    key = "waiting-for-choice" if table.choosing else "waiting-for"
    return with_deadline(words(key, name=named(table, game.turn, words)), table, words)


def with_deadline(sentence: str, table: TableView, words: Words) -> str:
    if table.deadline is None:
        return sentence
    return f"{sentence} {words('deadline', when=countdown(table.deadline))}"


def _told(table: TableView, turns: Sequence[Turn], words: Words) -> list[str]:
    told: list[str] = []
    for turn in turns:
        if turn.seat == table.seat:
            told.clear()
        else:
            told.append(_turn(table, turn, named(table, turn.seat, words), words))
        if turn.reshuffled:
            told.append(words("reshuffled"))
    return told


def _turn(table: TableView, turn: Turn, name: str, words: Words) -> str:
    """At a large table each turn gets one small line, so that a whole lap fits a phone."""
    source, large = "pile" if turn.took else "stock", table.size > ONE_PACK_SEATS
    manner = "-cut" if not turn.threw else "-brief" if large else ""
    text = words(f"turn-{source}{manner}", name=name, taken=turn.offered, card=turn.threw or "")
    return small(text) if large else text


def _comebacks(table: TableView, words: Words) -> list[str]:
    """Conga: during a round's first lap, what became of those who reached the limit."""
    game = table.game
    if not game.rounds or len(game.turns) > len(table.seats):
        return []
    last = game.rounds[-1]
    return [
        words(
            "went-out" if seat in game.out else "came-back",
            name=named(table, seat, words),
            total=game.scores[seat],
        )
        for seat, total in enumerate(last.totals)
        if game.rules.reaches_limit(total)
        and last.hands[seat].played
        and seat not in table.choosing
    ]
