"""The bridge to the C++ simulator, which plays the games that the expert learns from."""

import ctypes
import subprocess
import tempfile
from itertools import pairwise
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

Array = NDArray[Any]

_SOURCE = Path(__file__).with_name("simulator") / "games.cpp"
# Without contraction, its doubles round exactly as Python's floats do.
_FLAGS = "-std=c++17 -O3 -funroll-loops -march=native -fopenmp-simd -ffp-contract=off -shared -fPIC"


class Played(NamedTuple):
    won: float
    lessons: Array
    """A row for each position: the inputs, the head that they teach, and its target."""
    pairs: Array
    """Two such rows for each table at which two moves were tried."""
    outlooks: Array
    """A row for each deal: the seats, their room below the limit, and the first one's win."""
    tells_held: Array
    """For each tell, how often the card was in the rival's hand."""
    tells_expected: Array


class Simulator:
    def __init__(self) -> None:
        with tempfile.TemporaryDirectory() as folder:
            library = Path(folder) / "games.so"
            subprocess.run(["g++", *_FLAGS.split(), _SOURCE, "-o", library], check=True)
            self._games = ctypes.CDLL(str(library))
        self._games.play.restype = ctypes.c_double
        sizes = (ctypes.c_int * 5)()
        self._games.sizes(sizes)
        self.layers: list[int] = sizes[:4]
        self.tells: int = sizes[4]

    def blank(self) -> list[Array]:
        """The layers of a network that knows nothing."""
        return [np.zeros((1 + inputs, units)) for inputs, units in pairwise(self.layers)]

    def teach(self, layers: list[Array], tells: Array, odds: Array) -> None:
        weights = np.concatenate([layer.ravel() for layer in layers]).astype(np.float32)
        self._games.teach(weights.ctypes, tells.ctypes, odds.ctypes)

    def play(
        self, seed: int, games: int, house: float = 0, mixed: float = 0, studied: bool = False
    ) -> Played:
        shares = map(ctypes.c_double, (house, mixed))
        return Played(
            self._games.play(ctypes.c_uint64(seed), games, *shares, studied),
            self._found("lessons", ctypes.c_float, self.layers[0] + 2),
            self._found("pairs", ctypes.c_float, 2, self.layers[0] + 2),
            self._found("outlooks", ctypes.c_float, 6),
            self._found("tells_held", ctypes.c_double),
            self._found("tells_expected", ctypes.c_double),
        )

    def describe(self, position: list[int]) -> list[int]:
        inputs = (ctypes.c_float * self.layers[0])()
        self._games.describe((ctypes.c_int64 * len(position))(*position), inputs)
        return [int(value) for value in inputs]

    def _found(self, name: str, kind: Any, *columns: int) -> Array:
        start = ctypes.POINTER(kind)()
        rows = getattr(self._games, f"{name}_found")(ctypes.byref(start))
        if not rows:
            return np.zeros((0, *columns))
        return np.ctypeslib.as_array(start, (rows, *columns)).copy()
