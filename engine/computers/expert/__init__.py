"""The expert: it works out where the cards are, and a small network values each hand it could keep.

`training/selfplay` mirrors these modules, so a change to what the network sees is made in both.
"""

from engine.computers.expert.choice import POINT, Expert, weigh

__all__ = ["POINT", "Expert", "weigh"]
