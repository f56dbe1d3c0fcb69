"""What has happened at a table, and what it waits for, in sentences."""

from collections.abc import Container, Sequence

from bot.tables.screens.players import computer_at, named, person
from bot.tables.view import TableView, Visible
from bot.transport.parts import countdown, lines, small
from bot.words.catalogue import Words
from bot.words.names import bold
from data.model.dealt import BEFORE_THE_DEAL, Event
from data.model.table import Seat
from data.model.verdict import Verdict
from engine.round import Turn
from engine.scoring import Showdown
from engine.view import ONLOOKER

_MOST_EVENTS = 3
"""Of those that fall between two turns."""


def latest_turns(table: TableView, words: Words) -> str:
    """What the others threw since this seat last played; for onlookers, the last lap."""
    done = [turn for turn in table.game.turns if turn.threw]
    told = _told(table, table.game.round_number, done[-table.size :], len(done), words)
    return lines(*_comebacks(table, words), *told)


def showdown_story(table: TableView, showdown: Showdown, words: Words) -> str:
    """What its picture does not show: the turns that led to it, and why nobody cut."""
    count = sum(showdown.turns_taken)
    if table.seat == ONLOOKER:
        before = _events(table, showdown.number, range(count - table.size, count), words)
    else:
        before = _told(table, showdown.number, showdown.last_lap, count, words)
    blocked = words("ending-blocked", number=showdown.number) if showdown.closer is None else ""
    return lines(*before, blocked)


def winners(table: TableView, words: Words) -> str:
    """Who won, and what the records hold beyond that."""
    game = table.game
    names = words.joined(named(table, seat, words) for seat in table.winners)
    if game.rounds and game.rounds[-1].ending == "chinchon":
        told = [words("won-by-chinchon", name=names)]
    else:
        total = game.scores[table.winners[0]]
        told = [words("won", names=names, count=len(table.winners), total=total)]
    if table.concluded and game.out:
        told.append(small(words("only-computers-left")))
    told += [small(_verdict(table, verdict, words)) for verdict in table.verdicts]
    return lines(*told, tally(table, words))


def _verdict(table: TableView, verdict: Verdict, words: Words) -> str:
    """What the records hold for somebody, where the game's result does not say it."""
    why, first = verdict.why, verdict.seat in table.winners
    if verdict.holder.user is None or why == "played":
        return ""
    if why in ("left", "away", "deserted"):
        why = "deserted" if verdict.outcome == "neither" else why
        plain = why != "deserted" and not verdict.loses_on_the_boards
    else:
        plain = (why == "latecomer" and not (first and verdict.stayed)) or not table.ranked
    name = person(table.with_seat(verdict.seat, **verdict.holder._asdict()), verdict.seat, words)
    points = "yes" if "tournament" in verdict.counts else "no"
    said = words(f"verdict-{why}", name=name, computer=computer_at(verdict.seat), points=points)
    return "" if plain else said


def tally(table: Visible, words: Words) -> str:
    """The evening's wins, once its people have played again."""
    if not table.terms.games_before or (table.tokens and table.ended):
        return ""
    judged = table.verdicts if isinstance(table, TableView) else ()
    won = {each.holder.user for each in judged if each.outcome == "won"}
    people = {
        seat.user: seat._replace(wins=seat.wins + (seat.user in won))
        for seat in table.every_seat
        if seat.user and (seat.wins or not seat.left or seat.away)
    }
    ranked = sorted(people.values(), key=lambda seat: -seat.wins)
    return words("tally", wins=_wins(ranked, words)) if len(ranked) > 1 else ""


def chat_tally(people: Sequence[Seat], words: Words) -> str:
    return words("chat-tally", wins=_wins(people, words)) if people else ""


def _wins(people: Sequence[Seat], words: Words) -> str:
    names = words.names((seat.name, seat.username) for seat in people)
    return " · ".join(
        words("seat-total", name=bold(name or words("player")), total=seat.wins)
        for name, seat in zip(names, people, strict=True)
    )


def waiting_for(table: TableView, words: Words) -> str:
    game = table.game
    if table.displaced:
        return words("tournament-waiting" if table.tournament else "paused-displaced")
    if table.status == "paused":
        return words("paused-unreachable" if table.unreachable else "paused")
    key = "waiting-for-choice" if table.choosing else "waiting-for"
    return with_deadline(words(key, name=named(table, game.turn, words)), table, words)


def with_deadline(sentence: str, table: TableView, words: Words) -> str:
    if table.deadline is None:
        return sentence
    return f"{sentence} ⏰ {countdown(table.deadline)}"


def _told(
    table: TableView, number: int, turns: Sequence[Turn], count: int, words: Words
) -> list[str]:
    """The last `turns` of the `count` that have ended in a round, since the reader's own."""
    first = count - len(turns)
    told = _events(table, number, [BEFORE_THE_DEAL] * (first == 0), words)
    for index, turn in enumerate(turns, first):
        told += _events(table, number, [index], words)
        if turn.seat == table.seat and table.as_at(number, index).seats[turn.seat].present:
            told.clear()
        else:
            told.append(_turn(turn, _mover(table, number, index, turn.seat, words), words))
        if turn.reshuffled:
            told.append(small(words("reshuffled")))
    return told + _events(table, number, [count], words)


def _events(table: TableView, number: int, turns: Container[int], words: Words) -> list[str]:
    events = [event for event in table.events if event.round == number and event.turn in turns]
    return [_event(table, event, words) for event in events[-_MOST_EVENTS:]]


def _event(table: TableView, event: Event, words: Words) -> str:
    then = table.as_at(event.round, event.turn)
    told = words(f"event-{event.kind}", name=person(then, event.seat, words))
    if event.kind in ("left", "removed") and event.seat not in table.game.out:
        return f"{told} {words('event-replaced', computer=computer_at(event.seat))}"
    return told


def _mover(table: TableView, number: int, turn: int, seat: int, words: Words) -> str:
    """Who played a turn, whoever holds the seat now."""
    then = table.as_at(number, turn)
    if not then.seats[seat].away:
        return named(then, seat, words)
    return words("stand-in", name=person(then, seat, words))


def _turn(turn: Turn, name: str, words: Words) -> str:
    """One small line. What was taken from the pile is in the picture, beside the name."""
    return small(words("turn", name=name, card=turn.threw)) if turn.threw else ""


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
