"""A solo game that was shared, for others to play its deals."""

from dataclasses import dataclass, field
from typing import NamedTuple

from data.model.records import Score
from data.model.table import Terms


@dataclass(frozen=True, slots=True, kw_only=True)
class Challenge:
    guild: int
    channel: int
    tokens: bool
    """The bot is not where it was shared."""
    table: int
    """The game that was shared."""
    terms: Terms
    seed: str = field(repr=False)
    """In hexadecimal; empty if its deals are not on offer."""
    until: float


class Challenger(NamedTuple):
    user: int
    table: int
    name: str
    username: str
    hinted: bool = False
    score: Score = Score()
