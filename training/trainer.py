"""The bridge to the trainer: the C++ program in `selfplay/` that plays the games to learn from."""

import ctypes
import subprocess
import tempfile
from collections.abc import Sequence
from itertools import pairwise
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from engine.cards import CARDS
from engine.rules import OPTIONS, SEATS, Rules
from engine.shuffle import shuffled

Array = NDArray[Any]

_SOURCE = Path(__file__).with_name("selfplay") / "games.cpp"
# Without contraction, its doubles round exactly as Python's floats do.
_FLAGS = "-std=c++17 -march=native -fopenmp-simd -ffp-contract=off -shared -fPIC"
_SHUFFLE = ctypes.CFUNCTYPE(None, ctypes.POINTER(ctypes.c_uint8), *[ctypes.c_int] * 3)


class Terms(NamedTuple):
    rules: Rules
    seats: int
    pupils: int = 1
    """A bit for each seat that the expert plays; the others follow the tips."""


class Knowledge(NamedTuple):
    """All that the expert learns."""

    layers: list[Array]
    """A layer's first row is its biases."""
    tells: Array
    odds: Array


class Played(NamedTuple):
    wins: Array
    """For each game, the first pupil's share of the win."""
    lessons: Array
    """A row for each position: the inputs, the head that they teach, and its target."""
    pairs: Array
    """Two such rows for each table at which two moves were tried."""
    outlooks: Array
    """A row for each deal: format, seats, points left, each seat's room, the first one's win."""
    tells_held: Array
    """For each tell, how often the card was in the rival's hand."""
    tells_expected: Array


class Record(NamedTuple):
    """One game on the engine's deals."""

    winners: tuple[int, ...]
    decisions: Array
    """The seat, the card put down or -1 for a draw, whether it cut, and a pupil's inputs."""
    scores: Array
    """A row for each round."""


class Trainer:
    def __init__(self, optimisation: str = "-O3") -> None:
        with tempfile.TemporaryDirectory() as folder:
            library = Path(folder) / "games.so"
            subprocess.run(
                ["g++", optimisation, *_FLAGS.split(), _SOURCE, "-o", library], check=True
            )
            self._games = ctypes.CDLL(str(library))
        sizes = (ctypes.c_int * 5)()
        self._games.sizes(sizes)
        self.layers: list[int] = sizes[:4]
        self._tells: int = sizes[4]

    def blank(self) -> Knowledge:
        """That of a pupil who has seen no game."""
        layers = [np.zeros((1 + inputs, units)) for inputs, units in pairwise(self.layers)]
        return Knowledge(layers, np.ones(self._tells), np.tile([2.6, 14.0, 0.15], (3, 1)))

    def teach(self, knowledge: Knowledge) -> None:
        layers, tells, odds = knowledge
        blank = self.blank()
        if [*map(np.shape, (*layers, tells))] != [*map(np.shape, (*blank.layers, blank.tells))]:
            raise ValueError("the weights do not fit the trainer's network; run python -m training")
        weights = np.concatenate([layer.ravel() for layer in layers]).astype(np.float32)
        self._games.teach(weights.ctypes, tells.ctypes, odds.ctypes)

    def play(self, seed: int, games: Sequence[Terms], studied: bool = False) -> Played:
        self._games.play(ctypes.c_uint64(seed), _spelt_out(games).ctypes, len(games), studied)
        return Played(
            self._found("wins", ctypes.c_float),
            self._found("lessons", ctypes.c_float, self.layers[0] + 2),
            self._found("pairs", ctypes.c_float, 2, self.layers[0] + 2),
            self._found("outlooks", ctypes.c_float, 4 + SEATS[-1]),
            self._found("tells_held", ctypes.c_double),
            self._found("tells_expected", ctypes.c_double),
        )

    def record(self, seed: int, terms: Terms) -> Record:
        def shuffle(cards: Any, size: int, number: int, pass_: int) -> None:
            for at, card in enumerate(
                shuffled([CARDS[i] for i in cards[:size]], seed, number, pass_)
            ):
                cards[at] = CARDS.index(card)

        winners = self._games.record(_spelt_out([terms]).ctypes, _SHUFFLE(shuffle))
        return Record(
            tuple(seat for seat in range(terms.seats) if winners >> seat & 1),
            self._found("decisions", ctypes.c_float, 3 + self.layers[0]).astype(int),
            self._found("scores", ctypes.c_int, SEATS[-1])[:, : terms.seats],
        )

    def _found(self, name: str, kind: Any, *columns: int) -> Array:
        start = ctypes.POINTER(kind)()
        rows = getattr(self._games, f"{name}_found")(ctypes.byref(start))
        if not rows:
            return np.zeros((0, *columns))
        return np.ctypeslib.as_array(start, (rows, *columns)).copy()


def _spelt_out(games: Sequence[Terms]) -> Array:
    """A row for each game, as `Terms` in games.cpp."""
    rows = []
    for rules, seats, pupils in games:
        values = {name: getattr(rules.for_seats(seats), name) or 0 for name in OPTIONS}
        values["wilds"] = OPTIONS["wilds"].index(rules.wilds)
        rows.append([*values.values(), seats, pupils])
    return np.array(rows, np.intc)
