"""What the property tests draw from. They are seeded, so a run always tries the same cases."""

from hypothesis import settings
from hypothesis import strategies as st

from engine import Rules
from engine.pack import pack_of
from engine.rules import OPTIONS

mixes = st.builds(Rules, **{name: st.sampled_from(values) for name, values in OPTIONS.items()})


def examples(count):
    return settings(max_examples=count, derandomize=True, database=None, deadline=None)


@st.composite
def close_hands(draw, rules):
    """Seven or eight cards of a corner of the pack, so that melds overlap."""
    pack = pack_of(rules)
    ranks = pack.ranks[draw(st.integers(0, len(pack.ranks) - 4)) :][: draw(st.integers(4, 8))]
    suits = draw(st.permutations("oceb"))[: draw(st.integers(2, 4))]
    every = pack.every_card
    near = [c for c in every if (c.rank in ranks and c.suit in suits) or c.bit & pack.wilds]
    return draw(st.permutations(near))[: draw(st.integers(7, 8))]
