"""The learned value of a position. It counts in whole numbers, so every machine agrees.

A row of weights is packed into one long int, 64 bits to a unit. One multiplication then feeds
an input to a whole layer, which is what makes plain Python fast enough.
"""

from collections.abc import Iterable, Sequence
from itertools import repeat
from operator import sub
from struct import Struct
from typing import NamedTuple

from engine.computers.expert import learned

FIRST_SCALE = 1 << 24
LATER_SCALE = 1 << 16
_ONE = FIRST_SCALE * LATER_SCALE * LATER_SCALE


class Worth(NamedTuple):
    """The change in this seat's chance of winning by the round's end, over `Standing.stake`."""

    playing_on: float
    cutting: float
    drawing: float


class _Layer:
    def __init__(self, text: str, bias_scale: int) -> None:
        """A line for the biases and one for each input: a step, then the weights in steps."""
        lines = [[int(word) for word in line.split()] for line in text.strip().splitlines()]
        units = len(lines[0]) - 1
        bias, *self._rows = (
            step * sum(weight << 64 * unit for unit, weight in enumerate(weights))
            for step, *weights in lines
        )
        self.bias = bias * bias_scale
        self._signs = sum(1 << 64 * unit + 63 for unit in range(units))
        self._layout = Struct(f"<{units}q")

    def feed(self, sums: int, inputs: Iterable[int], first: int = 0) -> int:
        for value, row in zip(inputs, self._rows[first:], strict=False):
            if value:
                sums += value * row
        return sums

    def read(self, sums: int) -> tuple[int, ...]:
        # Adding the sign bits settles what negative units borrowed from their neighbours.
        settled = sums + self._signs ^ self._signs
        return self._layout.unpack(settled.to_bytes(self._layout.size, "little"))


_FIRST = _Layer(learned.FIRST, 1)
_SECOND = _Layer(learned.SECOND, FIRST_SCALE)
_LAST = _Layer(learned.LAST, FIRST_SCALE * LATER_SCALE)


class Network:
    """The network, primed with the inputs that all of a turn's options share."""

    def __init__(self, situation: Sequence[int]) -> None:
        self._sums, self._shared = _FIRST.feed(_FIRST.bias, situation), len(situation)
        self._last: Iterable[int] = repeat(0)

    def worth(self, prospects: Sequence[int]) -> Worth:
        # Options have much in common, so each is fed as its change from the one before.
        self._sums = _FIRST.feed(self._sums, map(sub, prospects, self._last), self._shared)
        self._last, units = prospects, _FIRST.read(self._sums)
        for layer in _SECOND, _LAST:
            units = layer.read(layer.feed(layer.bias, [unit if unit > 0 else 0 for unit in units]))
        return Worth(*(unit / _ONE for unit in units))
