"""The coach's advice, in a player's words."""

from bot.tables.screens.players import named
from bot.tables.view import Visible
from bot.words.catalogue import Words
from engine.coach import Advice


def advice_text(table: Visible, advice: Advice, words: Words) -> str:
    """The move and its reason, after the tip that it goes against, if there is one."""
    reason = words(
        f"why-{advice.reason}",
        move=advice.move.kind,
        card=advice.card or "",
        cards=advice.cards,
        any=words.joined((words("the-card", card=c) for c in dict.fromkeys(advice.cards)), "or"),
        points=advice.points,
        count=advice.count,
        otherwise=advice.otherwise,
        name="" if advice.seat is None else named(table, advice.seat, words),
    )
    return f"{words(f'despite-{advice.despite}')} {reason}" if advice.despite else reason
