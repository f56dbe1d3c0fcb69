"""The house rules. They combine freely."""

from dataclasses import dataclass, replace

SEATS = range(2, 9)
ONE_PACK_SEATS = 4
HAND_SIZE = 7
LAPS = 25
CLEAN_SCORE = -10
WILD_RUN_SCORE = -25
WILD_COST = 25

OPTIONS: dict[str, tuple[object, ...]] = {
    "pack": (40, 48),
    "wilds": ("none", "one_of_oros", "jokers"),
    "conga": (False, True),
    "limit": (100, 70, 50, 101, 150),
    "cut_max": (3, 4, 5),
    "figures_ten": (False, True),
    "lay_off_on_clean": (True, False),
    "packs": (1, 2),
    "come_back": (True, False),
    "cut_sum": (False, True),
    "first_lap_cut": (True, False),
    "lay_off_on_all": (False, True),
    "rounds": (None, 1, 3, 5),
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
    packs: int = 1
    come_back: bool = True
    cut_sum: bool = False
    first_lap_cut: bool = True
    lay_off_on_all: bool = False
    rounds: int | None = None

    def __post_init__(self) -> None:
        for name, values in OPTIONS.items():
            if getattr(self, name) not in values:
                raise ValueError(f"{name} must be one of {values}, not {getattr(self, name)!r}")

    def for_seats(self, seats: int) -> "Rules":
        """These rules as so many play them: from five, with two packs."""
        return replace(self, packs=2) if seats > ONE_PACK_SEATS and self.packs < 2 else self

    @property
    def has_limit(self) -> bool:
        return self.rounds is None

    def reaches_limit(self, total: int) -> bool:
        return self.has_limit and total >= self.limit

    def knocks_out(self, seats: int) -> bool:
        """Whether a game of so many can go on without a player who reached the limit."""
        return self.conga and self.has_limit and seats > 2

    def allows_comeback(self, seats: int) -> bool:
        return self.come_back and self.knocks_out(seats)


DEFAULT_RULES = Rules()

_REGIONAL = Rules(conga=True, limit=101, lay_off_on_all=True)
_ARGENTINA = replace(_REGIONAL, pack=48, wilds="jokers", cut_sum=True, cut_max=5)
PRESETS = {
    "classic": DEFAULT_RULES,
    "quick": Rules(limit=50),
    "three": Rules(rounds=3),
    "spain": replace(
        _REGIONAL,
        wilds="one_of_oros",
        figures_ten=True,
        cut_max=4,
        first_lap_cut=False,
        lay_off_on_clean=False,
    ),
    "argentina": _ARGENTINA,
    "uruguay": replace(_ARGENTINA, lay_off_on_clean=False),
}
