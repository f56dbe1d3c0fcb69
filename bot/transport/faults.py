"""Discord's errors, sorted by what to do about them."""

from collections.abc import Iterator
from contextlib import contextmanager
from enum import Enum, auto

import aiohttp
import discord

CALL_ERRORS = (discord.HTTPException, discord.RateLimited, aiohttp.ClientError, OSError)
"""`TimeoutError` is an `OSError`; `RateLimited` is no `HTTPException`."""


class Fault(Enum):
    PASSING = auto()
    PLACE_GONE = auto()
    MESSAGE_GONE = auto()
    MEMBER_GONE = auto()
    TOKEN_DEAD = auto()
    ACKNOWLEDGED = auto()
    FORBIDDEN = auto()
    EDIT_REFUSED = auto()
    """A new message would work: the thread is archived, or the message too old."""
    BAD_BODY = auto()
    THREAD_EXISTS = auto()
    NO_TOKEN = auto()
    """No interaction is left through which a message could be sent."""
    UPLOADS_REFUSED = auto()
    """The same screen would work as text."""
    TEXT_REFUSED = auto()
    """By AutoMod: the same screen may work without people's names."""


class Undelivered(Exception):
    def __init__(self, fault: Fault) -> None:
        super().__init__(fault.name)
        self.fault = fault


_BY_CODE = {
    10003: Fault.PLACE_GONE,
    10004: Fault.PLACE_GONE,
    160005: Fault.PLACE_GONE,
    160004: Fault.THREAD_EXISTS,
    160006: Fault.FORBIDDEN,
    160007: Fault.FORBIDDEN,
    10007: Fault.MEMBER_GONE,
    10013: Fault.MEMBER_GONE,
    10008: Fault.MESSAGE_GONE,
    10015: Fault.TOKEN_DEAD,
    10062: Fault.TOKEN_DEAD,
    50027: Fault.TOKEN_DEAD,
    40094: Fault.NO_TOKEN,
    40060: Fault.ACKNOWLEDGED,
    50083: Fault.EDIT_REFUSED,
    30046: Fault.EDIT_REFUSED,
    400001: Fault.UPLOADS_REFUSED,
    200000: Fault.TEXT_REFUSED,
    200001: Fault.TEXT_REFUSED,
    240000: Fault.TEXT_REFUSED,
}


def fault_of(error: Exception) -> Fault:
    if isinstance(error, discord.RateLimited):
        return Fault.EDIT_REFUSED  # how 30046 arrives when its wait is long
    if not isinstance(error, discord.HTTPException):
        return Fault.PASSING
    if error.code in _BY_CODE:
        return _BY_CODE[error.code]
    if error.status in (401, 403):
        return Fault.FORBIDDEN
    if error.status == 404:
        return Fault.MESSAGE_GONE
    return Fault.BAD_BODY if error.status in (400, 413) else Fault.PASSING


@contextmanager
def unless_passing() -> Iterator[None]:
    """Put up with a refusal that trying again would not mend."""
    try:
        yield
    except Undelivered as failure:
        if failure.fault is Fault.PASSING:
            raise


@contextmanager
def blaming(pictures: list[bytes]) -> Iterator[None]:
    """A new message whose body is refused may still go as text."""
    try:
        yield
    except Undelivered as failure:
        if pictures and failure.fault is Fault.BAD_BODY:
            raise Undelivered(Fault.UPLOADS_REFUSED) from failure
        raise
