"""Deciding what a game means to each person. Every record, and every word about one, follows it."""

from data.model.game import GameRecord
from data.model.table import FULL_TABLE, Seat, Terms
from data.model.verdict import Ledger, Verdict, Why

_FOR_FUN = "practice", "challenge"
_GONE = "left", "away"
_NO_RESULT = "removed", "latecomer", "unseen", "unfinished"


def verdicts(table: GameRecord) -> list[Verdict]:
    """One for each person who has held a seat. Of an open game, as if it were closed now."""
    people = [(n, seat, _why(table, n, seat)) for n, seat in table.holders if was_a_person(seat)]
    rivals = [why for *_, why in people if why not in ("removed", "latecomer", "unseen")]
    # A tie among quitters would raise them all, since it makes their ratings more certain.
    contested = len(rivals) > 1 and any(why not in _GONE for why in rivals)
    return [_verdict(table, *person, contested) for person in people]


def verdict_for(table: GameRecord, number: int) -> Verdict:
    """That of the seat's latest holder."""
    return [each for each in verdicts(table) if each.seat == number][-1]


def counts(terms: Terms, people: int) -> bool:
    """Whether a game on these terms is one for the board of wins. It is settled at the deal."""
    if terms.kind in _FOR_FUN or not terms.counted:
        return False
    if terms.level == "easy" and people < terms.size:
        return False
    return people > 1 or (terms.size >= FULL_TABLE and terms.rules.has_limit)


def is_ranked(table: GameRecord) -> bool:
    return counts(table.terms, sum(map(was_a_person, table.founders)))


def was_a_person(seat: Seat) -> bool:
    return seat.user is not None or seat.left


def deserted(table: GameRecord, number: int) -> bool:
    """Whether there were other people, and all of them went in the first round or never came."""
    others = [seat for n, seat in enumerate(table.founders) if n != number and was_a_person(seat)]
    return bool(others) and all(
        seat.gone_in == 1 or (seat.unseen and (seat.gone_in or table.game.over)) for seat in others
    )


def _why(table: GameRecord, number: int, seat: Seat) -> Why:
    if seat.since:
        return "latecomer"
    if seat.unseen:
        return "unseen"
    if _went(table, number, seat):
        return "removed" if seat.user in table.barred else "away" if seat.away else "left"
    if table.closing == "late" or _idled(table, number, seat):
        return "away"
    if not (table.game.over or number in table.game.out):
        return "unfinished"
    if seat.awaited and not _turns(table, number, seat):
        return "unseen"
    if deserted(table, number):
        return "deserted"
    return "hinted" if table.hinted and number in table.game.winners else "played"


def _verdict(table: GameRecord, number: int, seat: Seat, why: Why, contested: bool) -> Verdict:
    game = table.game
    stayed = why not in _GONE and not _went(table, number, seat)
    place = game.places[number] if stayed else len(table.seats) + 1
    ledgers: set[Ledger] = {"tournament"} if table.tournament and stayed and game.over else set()
    own = stayed and why != "unseen" and 2 * seat.stood_in < max(_turns(table, number, seat), 1)
    if why in _NO_RESULT or table.kind in _FOR_FUN:
        return Verdict(number, seat, why, place, "neither", frozenset(ledgers), stayed, own)
    # Somebody who was deserted can neither win nor lose, whether they then stay or go.
    hollow = seat.excused if seat.gone_in and not stayed else deserted(table, number)
    counted: dict[Ledger, bool] = {
        "results": True,
        "boards": is_ranked(table) and not hollow,
        "rating": contested and not (hollow or table.tokens),
        "season": stayed and game.over and game.rules.rounds != 1 and not (hollow or table.tokens),
    }
    ledgers.update(name for name in counted if counted[name])
    won = why == "played" and number in game.winners
    verdict = Verdict(number, seat, why, place, "lost", frozenset(ledgers), stayed, own)
    return verdict._replace(outcome="neither" if hollow else "won" if won else "lost")


def _went(table: GameRecord, number: int, seat: Seat) -> bool:
    """Whether they left, or stayed away from, a game that they were still in."""
    played = sum(showdown.hands[number].played for showdown in table.game.rounds)
    return seat.gone_in is not None and (number not in table.game.out or seat.gone_in <= played)


def _idled(table: GameRecord, number: int, seat: Seat) -> bool:
    return table.game.over and seat.stood_in > max(_turns(table, number, seat) / 2, 1)


def _turns(table: GameRecord, number: int, seat: Seat) -> int:
    """Those that were theirs to play."""
    return sum(showdown.turns_taken[number] for showdown in table.game.rounds) - seat.spared
