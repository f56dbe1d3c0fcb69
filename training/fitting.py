"""Fitting the three learned things: the network, the tells and the odds of the totals."""

import numpy as np

from training.soap import Soap
from training.trainer import Array, Played

_PAIRS, _SINGLES = 768, 768
_READINGS = 2
_DECAY = 0.02
_BATCH = 2 * _PAIRS + _SINGLES
_CONTRAST = np.array([[8, 4, 8], [4, 4, 4], [8, 4, 32]])
"""How much more the difference within a pair counts than its level: only that picks a move.

It goes by the pair's two heads, and is highest where luck plays the least part.
"""


class Shelf:
    """The latest rows of an array, to pick from at random."""

    def __init__(self, size: int, like: Array) -> None:
        self._rows, self._added = np.empty((size, *like.shape[1:]), np.float32), 0

    def add(self, rows: Array) -> None:
        self._rows[np.arange(self._added, self._added + len(rows)) % len(self._rows)] = rows
        self._added += len(rows)

    def pick(self, count: int, rng: np.random.Generator) -> Array:
        return np.take(self._rows, rng.integers(min(self._added, len(self._rows)), size=count), 0)


class Learner:
    """The network, trained on squared error. A layer's first row is its biases."""

    def __init__(self, layers: list[Array], played: Played, rng: np.random.Generator) -> None:
        self._rng, sample = rng, played.lessons
        self._singles, self._pairs = Shelf(500_000, sample), Shelf(1_000_000, played.pairs)
        self._mean = sample[:, :-2].mean(axis=0)
        # Rare inputs have a small spread, and would dwarf the rest when they do occur.
        self._spread = np.maximum(
            sample[:, :-2].std(axis=0), np.abs(sample[:, :-2]).max(axis=0) / 8
        )
        self._spread = np.maximum(self._spread, 0.25)
        bias, rows = layers[0][0], layers[0][1:]
        first = np.vstack([bias + self._mean @ rows, rows * self._spread[:, None]])
        self._layers = [layer.astype(np.float32) for layer in (first, *layers[1:])]
        if not first.any():
            for layer, scale in zip(self._layers, (1, 1, 0.1), strict=True):
                layer += scale * rng.standard_normal(layer.shape) / np.sqrt(len(layer))
        self._optimisers = [Soap(layer) for layer in self._layers]

    def layers(self) -> list[Array]:
        """The weights, for inputs that have not been centred and scaled."""
        first = self._layers[0][1:] / self._spread[:, None]
        return [np.vstack([self._layers[0][0] - self._mean @ first, first]), *self._layers[1:]]

    def study(self, played: Played, rate: float) -> None:
        self._singles.add(played.lessons)
        self._pairs.add(played.pairs)
        for _ in range(_READINGS * len(played.pairs) // _PAIRS):
            pairs = self._pairs.pick(_PAIRS, self._rng)
            singles = self._singles.pick(_SINGLES, self._rng)
            self._step(np.vstack([pairs[:, 0], pairs[:, 1], singles]), rate)

    def _step(self, batch: Array, rate: float) -> None:
        values = [(batch[:, :-2] - self._mean) / self._spread]
        for layer in self._layers:
            sums = values[-1] @ layer[1:] + layer[0]
            values.append(sums if layer is self._layers[-1] else np.maximum(sums, 0))
        outputs, heads = values.pop(), batch[:, -2].astype(int)
        taught, one, other = (np.arange(_BATCH), heads), slice(_PAIRS), slice(_PAIRS, 2 * _PAIRS)
        error = np.zeros_like(outputs)
        misses = outputs[taught] - batch[:, -1]
        contrast = _CONTRAST[heads[one], heads[other]] * (misses[one] - misses[other])
        misses[: 2 * _PAIRS] += np.concatenate([contrast, -contrast])
        error[taught] = misses / _BATCH
        for layer, optimiser in zip(self._layers[::-1], self._optimisers[::-1], strict=True):
            below = values.pop()
            slope = np.vstack([error.sum(axis=0), below.T @ error])
            if values:
                error = error @ layer[1:].T * (below > 0)
            layer -= rate * (optimiser.direction(slope) + _DECAY * layer)


def better_tells(tells: Array, played: Played, rate: float) -> Array:
    """One step of iterative scaling, towards the odds at which cards turned out to be held."""
    ratio = (played.tells_held + 20) / (played.tells_expected + 20)
    return np.asarray(np.clip(tells * ratio**rate, 0.01, 100))


def best_odds(odds: Array, outlooks: Array) -> Array:
    """The numbers of `standing.chances` that best foretell these games, for each format."""
    return np.array([_fitted(row, outlooks[outlooks[:, 0] == at]) for at, row in enumerate(odds)])


def _fitted(odds: Array, outlooks: Array) -> Array:
    left, room, won = outlooks[:, 2], outlooks[:, 3:-1], outlooks[:, -1]
    seats = np.arange(room.shape[1])
    room = np.where(seats < outlooks[:, 1:2], room, -1e6)

    def surprise(trial: Array) -> float:
        merits = room + np.outer(trial[2] * left, seats == 0)
        scale = trial[0] * np.sqrt(left + trial[1])[:, None]
        shares = (1 + (merits.max(axis=1, keepdims=True) - merits) / scale / 16) ** -16
        chance = np.clip(shares[:, 0] / shares.sum(axis=1), 1e-4, 1 - 1e-4)
        return float(-np.mean(won * np.log(chance) + (1 - won) * np.log(1 - chance)))

    for step in 0.2, 0.1, 0.05, 0.02:
        for nudge in np.diag([step, 3 * step, step]):
            odds = min((odds, odds * (1 + nudge), odds / (1 + nudge)), key=surprise)
    return odds
