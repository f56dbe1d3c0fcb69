"""Computer players. Each sees only a `View`, and gives the same move for the same view."""

from typing import Protocol

from engine.computers.easy import Easy
from engine.computers.expert import Expert
from engine.computers.normal import Normal
from engine.moves import Move
from engine.view import View


class Computer(Protocol):
    def choose(self, view: View) -> Move: ...


LEVELS: dict[str, Computer] = {"easy": Easy(), "normal": Normal(), "expert": Expert()}


def computer(level: str) -> Computer:
    if level not in LEVELS:
        raise ValueError(f"the levels are {', '.join(LEVELS)}, not {level!r}")
    return LEVELS[level]
