"""What keeps a person out of a tournament. It is kept as keyed hashes, to outlast Forget me."""

from bot.club.calendar import DAY
from bot.club.cooldowns import Limit


def removal(tournament: int, user: int) -> Limit:
    return Limit(f"removed/tournament/{tournament}/{user}", 3 * DAY)


def involvement(tournament: int, user: int) -> Limit:
    """They were forgotten after having had a part in it, so they are no newcomer to it."""
    return Limit(f"involved/tournament/{tournament}/{user}", 3 * DAY)
