"""Events. Whoever has news owns a signal, and the wiring alone says who hears it."""

from collections.abc import Callable
from typing import Generic, TypeVarTuple

Values = TypeVarTuple("Values")


class Signal(Generic[*Values]):
    def __init__(self) -> None:
        self._listeners: list[Callable[[*Values], None]] = []

    def subscribe(self, *listeners: Callable[[*Values], None]) -> None:
        """A listener must not wait for anything."""
        self._listeners += listeners

    def __call__(self, *values: *Values) -> None:
        for listener in self._listeners:
            listener(*values)
