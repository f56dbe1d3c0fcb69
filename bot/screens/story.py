"""What has happened at a table, and what it waits for, in sentences."""

from collections.abc import Sequence

from bot.club.verdicts import deserted, walked_out
from bot.screens.parts import countdown, lines, small
from bot.screens.players import named
from bot.words.catalogue import Words
from data.table import Table
from engine.round import Turn
from engine.scoring import Showdown
from engine.view import ONLOOKER


def latest_turns(table: Table, seat: int, words: Words) -> str:
    """What the others took and threw since this seat last played; for onlookers, the last lap."""
    game = table.dealt
    done = [turn for turn in game.round.turns if turn.threw]
    return lines(*_comebacks(table, words), *_told(table, done[-len(table.seats) :], seat, words))


def showdown_story(table: Table, showdown: Showdown, seat: int, words: Words) -> str:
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
    before = [] if seat == ONLOOKER else _told(table, showdown.last_lap, seat, words)
    return lines(*before, headline)


def winners(table: Table, words: Words) -> str:
    """Who won, and for whom the records will say otherwise."""
    game = table.dealt
    names = words.joined(named(table, seat, words) for seat in game.winners)
    if game.rounds[-1].ending == "chinchon":
        told = [words("won-by-chinchon", name=names)]
    else:
        total = game.scores[game.winners[0]]
        told = [words("won", names=names, count=len(game.winners), total=total)]
    for number, seat in enumerate(table.seats):
        if seat.user is not None and walked_out(table, number):
            told.append(small(words("counts-as-loss", name=named(table, number, words))))
        elif seat.user is not None and deserted(table, number):
            told.append(small(words("counts-for-nothing", name=named(table, number, words))))
    return lines(*told)


def waiting_for(table: Table, words: Words) -> str:
    game = table.dealt
    if table.status == "paused":
        return words("paused")
    key = "waiting-for-choice" if game.choosing else "waiting-for"
    return with_deadline(words(key, name=named(table, game.turn, words)), table, words)


def with_deadline(sentence: str, table: Table, words: Words) -> str:
    if table.deadline is None:
        return sentence
    return f"{sentence} {words('deadline', when=countdown(table.deadline))}"


def _told(table: Table, turns: Sequence[Turn], seat: int, words: Words) -> list[str]:
    told: list[str] = []
    for turn in turns:
        if turn.seat == seat:
            told.clear()
        else:
            source = "pile" if turn.took else "stock"
            told.append(
                words(
                    f"turn-{source}" if turn.threw else f"turn-{source}-cut",
                    name=named(table, turn.seat, words),
                    taken=turn.offered if turn.took else "",
                    card=turn.threw or "",
                )
            )
        if turn.reshuffled:
            told.append(words("reshuffled"))
    return told


def _comebacks(table: Table, words: Words) -> list[str]:
    """Conga: during a round's first lap, what became of those who reached the limit."""
    game = table.dealt
    if not game.rounds or len(game.round.turns) > len(table.seats):
        return []
    last = game.rounds[-1]
    return [
        words(
            "went-out" if seat in game.out else "came-back",
            name=named(table, seat, words),
            total=game.scores[seat],
        )
        for seat, total in enumerate(last.totals)
        if total >= game.rules.limit and last.hands[seat].played and seat not in game.choosing
    ]
