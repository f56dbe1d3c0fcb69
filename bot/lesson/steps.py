"""The lesson's steps, and where each tap leads."""

from typing import NamedTuple

NEXT, CUT, BACK, START_OVER = "next", "cut", "back", "start-over"
"""The choices that are no moves. Any other choice is a move, in the engine's notation."""


class Step(NamedTuple):
    name: str
    """Its texts are `lesson-title-<name>` and `lesson-step-<name>`."""
    answers: tuple[str, ...]
    """The choices that lead on. The first is the one that the next step is played from."""
    cutting: bool = False
    """The learner is choosing the card to put face down."""
    showdown: bool = False
    drawn: bool = False
    """It begins with the learner's draw made."""


# A step's number is stored and is in button ids, so a new step needs a migration.
STEPS = (
    Step("aim", (NEXT,)),
    Step("set", ("pile",)),
    Step("throw", ("discard 12b",)),
    Step("stock", ("stock",)),
    Step("cut", (CUT,)),
    Step("face-down", ("cut 7e",), cutting=True),
    Step("score", (NEXT,), showdown=True),
    Step("lay-off", (NEXT,), showdown=True),
    Step("pair", ("discard 5b",), drawn=True),
    Step("longer-run", ("pile",)),
    Step("cut-again", (CUT,)),
    Step("best-cut", ("cut 1c",), cutting=True),
    Step("minus-ten", (NEXT,), showdown=True),
    Step("gap", ("stock",)),
    Step("chinchon", ("cut 12o", "discard 12o")),  # either wins, as in a real game
    Step("end", (), showdown=True),
)
LAST = len(STEPS) - 1


def step_after(number: int, choice: str) -> int:
    """The step that a choice leads to: the same one, if the choice is wrong."""
    if choice == START_OVER:
        return 0
    if choice == BACK and STEPS[number].cutting:
        return number - 1
    return number + 1 if choice in STEPS[number].answers else number
