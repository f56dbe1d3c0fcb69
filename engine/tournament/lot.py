"""Drawing lots. A restart must draw the same ones, so they come from the tournament's seed."""

from hashlib import sha256


def lot(seed: int, purpose: str, user: int) -> bytes:
    """A key to sort people by, which does not depend on who else is in the draw."""
    return sha256(f"tournament/{seed}/{purpose}/{user}".encode()).digest()
