"""All that players were shown, to hold against what the database keeps."""

import json
import sqlite3
import zlib
from collections import Counter, defaultdict
from contextlib import closing
from typing import NamedTuple

from data.snapshots import load_rules
from engine import Game, Move


class Stored(NamedTuple):
    kind: str
    status: str
    rules: str
    seed: str
    moves: list[str]
    seats: int


def query(database, statement):
    with closing(sqlite3.connect(f"{database.as_uri()}?mode=ro", uri=True)) as db:
        return db.execute(statement).fetchall()


def stored_games(database):
    rows = query(
        database,
        "SELECT id, kind, status, rules, seed, details, moves, packed FROM tables"
        " LEFT JOIN packed_games ON table_id = id WHERE seed > ''",
    )
    return {row[0]: Stored(*row[1:5], *_unpacked(*row[5:])) for row in rows}


def _unpacked(details, moves, packed):
    if packed:
        details, moves, _ = zlib.decompress(packed).decode().split("\n")
    return moves.split(",") if moves else [], len(json.loads(details)["seats"])


def only_game(database):
    (game,) = stored_games(database).values()
    return game


def result_faults(database):
    """Where the records are other than one result for each person at each finished game."""
    over = "FROM sitters JOIN tables ON id = table_id WHERE status = 'over'"
    pairs = {
        "results": (f"SELECT user, id {over}", "SELECT user, table_id FROM results"),
        "totals": (
            "SELECT user, count(*), sum(won) FROM results WHERE counted GROUP BY user",
            "SELECT user, sum(games), sum(wins) FROM totals WHERE period = 'all' GROUP BY user",
        ),
        "ratings": (  # a table in a chat, which is stored under server 0, is not rated
            f"SELECT user, count(*) {over} AND kind IN ('table', 'stage', 'final') AND guild"
            " GROUP BY user",
            "SELECT user, sum(games) FROM ratings GROUP BY user",
        ),
        "streaks": (
            f"SELECT user, count(*) {over} AND kind = 'daily' GROUP BY user",
            "SELECT user, streak FROM players WHERE streak",
        ),
        "pages": ("SELECT 'ok'", "PRAGMA integrity_check"),
    }
    return [
        f"the {name} are wrong"
        for name, (due, kept) in pairs.items()
        if Counter(query(database, due)) != Counter(query(database, kept))
    ]


class Ledger:
    """Reads the ids of buttons, which name a table, its step and the cards in the hand."""

    def __init__(self, discord):
        self._hands, self._showdowns, self._endings = defaultdict(set), Counter(), set()
        self._audited = {}
        self.states = 0
        """How many shown states have been checked."""
        discord.messages.watchers.append(self._note)

    def _note(self, message):
        ids = [button["custom_id"].split(":") for button in message.buttons]
        if cards := [i for i in ids if i[0] == "move" and i[3].startswith("discard")]:
            hand = frozenset(each[3].split()[1] for each in cards)
            self._hands[int(cards[0][1])].add((int(cards[0][2]), hand))
        for verb, *numbers in ids:
            if verb == "next":
                self._showdowns[int(numbers[0])] |= 1 << int(numbers[1])
            elif verb == "review":
                self._endings.add(int(numbers[0]))

    def audit(self, database):
        """What was shown, or was stored at the last audit, and is not there now."""
        games, faults = stored_games(database), []
        for number, before in self._audited.items():
            if number not in games or games[number].moves[: len(before.moves)] != before.moves:
                faults.append(f"game {number} lost stored moves")
        for number in self._hands.keys() | self._showdowns.keys() | self._endings:
            if number in games:
                faults += self._compare(number, games[number])
            else:
                faults.append(f"game {number} was shown and is not stored")
        self._audited, self._hands, self._showdowns = games, defaultdict(set), Counter()
        self._endings = set()
        return faults

    def _compare(self, number, stored):
        states = [Game.new(stored.seats, int(stored.seed, 16), load_rules(stored.rules))]
        for move in stored.moves:
            states.append(states[-1].play(Move.parse(move)))
        for step, hand in self._hands[number]:
            self.states += 1
            views = map(states[step].view, range(stored.seats)) if step < len(states) else ()
            if hand not in [frozenset(map(str, view.hand)) for view in views]:
                yield f"game {number} lost the hand shown at step {step}"
        if self._showdowns[number].bit_length() > len(states[-1].rounds):
            yield f"game {number} lost a showdown"
        if number in self._endings and stored.status != "over":
            yield f"game {number} lost its ending"
