"""Logs, plain or JSON, with secrets blanked out."""

import json
import logging
import re
from collections.abc import Sequence
from contextvars import ContextVar
from datetime import UTC, datetime

in_hand: ContextVar[str] = ContextVar("in hand", default="no game")
"""The game or tournament that this task last asked for, to name beside an error."""

# An interaction's token is part of the address that network errors quote.
_TOKEN_IN_URL = re.compile(r"(/(?:webhooks|interactions)/\d+/)[^/\s'\"?]+")


class Formatter(logging.Formatter):
    def __init__(self, as_json: bool, secrets: Sequence[str]) -> None:
        super().__init__()
        self._as_json, self._secrets = as_json, secrets

    def format(self, record: logging.LogRecord) -> str:
        message = _TOKEN_IN_URL.sub(r"\1[hidden]", super().format(record))
        for secret in self._secrets:
            message = message.replace(secret, "[hidden]")
        time = datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds")
        if self._as_json:
            return json.dumps(
                {"time": time, "level": record.levelname, "logger": record.name, "message": message}
            )
        return f"{time} {record.levelname:<7} {record.name}: {message}"


def start_logging(form: str, level: str, secrets: Sequence[str] = ()) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(Formatter(form == "json", secrets))
    # Libraries stay above DEBUG, where they would print hands, seeds and tokens.
    ours = logging.getLevelNamesMapping()[level.upper()]
    logging.basicConfig(level=max(ours, logging.INFO), handlers=[handler], force=True)
    logging.getLogger("bot").setLevel(ours)
    # Its "logging in" would stand above the one line that says why a login failed.
    logging.getLogger("discord.client").setLevel(max(ours, logging.WARNING))
