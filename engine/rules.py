"""The house rules. They combine freely."""

from dataclasses import dataclass

HAND_SIZE = 7
LAPS = 25
CLEAN_SCORE = -10
WILD_RUN_SCORE = -25
WILD_COST = 25

OPTIONS: dict[str, tuple[object, ...]] = {
    "pack": (40, 48),
    "wilds": ("none", "one_of_oros", "jokers"),
    "conga": (False, True),
    "limit": (100, 70, 50),
    "cut_max": (3, 4, 5),
    "figures_ten": (False, True),
    "lay_off_on_clean": (True, False),
}
"""The values of each rule, default first. Button ids hold positions in these: only append."""


@dataclass(frozen=True, slots=True)
class Rules:
    pack: int = 40
    wilds: str = "none"
    conga: bool = False
    limit: int = 100
    cut_max: int = 3
    figures_ten: bool = False
    lay_off_on_clean: bool = True

    def __post_init__(self) -> None:
        for name, values in OPTIONS.items():
            if getattr(self, name) not in values:
                raise ValueError(f"{name} must be one of {values}, not {getattr(self, name)!r}")


DEFAULT_RULES = Rules()
