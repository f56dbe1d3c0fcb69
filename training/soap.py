"""The SOAP optimiser: Adam, along the principal axes of a matrix's own gradients."""

import numpy as np

from training.trainer import Array

_STEPS_TO_NEW_AXES = 40


class Soap:
    def __init__(self, weights: Array) -> None:
        self._steps = 0
        self._mean, self._square = np.zeros_like(weights), np.zeros_like(weights)
        self._spreads = [np.zeros((size, size), np.float32) for size in weights.shape]
        self._axes = [np.eye(size, dtype=np.float32) for size in weights.shape]

    def direction(self, slope: Array) -> Array:
        for spread, rows in zip(self._spreads, (slope, slope.T), strict=True):
            spread += 0.01 * (rows @ rows.T - spread)
        if self._steps % _STEPS_TO_NEW_AXES == 0:
            self._turn_axes()
        self._steps += 1
        left, right = self._axes
        turned = left.T @ slope @ right
        self._mean += 0.1 * (turned - self._mean)
        self._square += max(0.01, 1 / self._steps) * (turned * turned - self._square)
        return np.asarray(left @ (self._mean / (np.sqrt(self._square) + 1e-7)) @ right.T)

    def _turn_axes(self) -> None:
        axes = [np.linalg.eigh(spread)[1] for spread in self._spreads]
        left, right = (new.T @ old for new, old in zip(axes, self._axes, strict=True))
        self._mean = left @ self._mean @ right.T
        self._square = (left * left) @ self._square @ (right * right).T
        self._axes = axes
