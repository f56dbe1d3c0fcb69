"""How one game changes its people's ratings."""

from collections import Counter
from collections.abc import Sequence
from math import lcm
from statistics import fmean

from openskill.models import PlackettLuce

from data.model.records import Rating

_MODEL = PlackettLuce()


def rated(before: Sequence[Rating | None], places: Sequence[int]) -> list[Rating]:
    """Those who tie get the mean of the places that they share.

    The model's own ties would pay a shared first place less than the place below it.
    """
    tied = Counter(places)
    outcomes = [
        _MODEL.rate(
            [[_MODEL.rating(old.mu, old.sigma) if old else _MODEL.rating()] for old in before],
            ranks=[
                place * len(places) + (places[:n].count(place) + turn) % tied[place]
                for n, place in enumerate(places)
            ],
        )
        for turn in range(lcm(*tied.values()))
    ]
    after = []
    for old, each in zip(before, zip(*outcomes, strict=True), strict=True):
        mu, sigma = fmean(new.mu for (new,) in each), fmean(new.sigma for (new,) in each)
        # The cautious estimate, mu - 3 sigma, on a scale where newcomers stand at 1000.
        score = round(1000 + 20 * (mu - 3 * sigma))
        after.append(Rating(mu, sigma, score, old.games + 1 if old else 1))
    return after
