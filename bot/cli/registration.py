"""Discord's last word on the commands. Only sending them finds it out, so `run` notes it down."""

import logging
from pathlib import Path

from bot.cli.connection import cause_of

log = logging.getLogger(__name__)


def note_answer(database: Path, application: int, refusal: Exception | None) -> None:
    try:
        if refusal:
            _note(database, application).write_text(cause_of(refusal), encoding="utf-8")
        else:
            _note(database, application).unlink(missing_ok=True)
    except OSError as error:
        log.warning("What came of the commands could not be noted for later checks: %s", error)


def last_refusal(database: Path, application: int) -> str | None:
    try:
        cause = _note(database, application).read_text(encoding="utf-8", errors="replace")
    except OSError:
        return None
    return cause or "the cause was lost"  # a full disk keeps only the name


def _note(database: Path, application: int) -> Path:
    return Path(f"{database}.commands-refused.{application}")
