"""The token's line in `.env`."""

import getpass
import os
import re
import subprocess
import sys
import tempfile
from contextlib import suppress
from pathlib import Path

from bot.cli.environment import ENV_FILE, Trouble, token_in, variables_in

_NAME = r"(?:(?:export|set)\s+)?DISCORD_TOKEN\s*(?:[=:]|$)"
_TOKEN_ALONE = r"""["'“]?(?:Bot\s+)?[\w-]+\.[\w-]+\.[\w-]{16,}["'”]?\s*$"""
_LINE = re.compile(rf"(?i)\s*(?:{_NAME}|(?={_TOKEN_ALONE}))")
"""Matches what stands before the token, on a line that is meant to give it."""


def without_token(text: str) -> str:
    """The other lines keep their numbers."""
    return "\n".join("" if _LINE.match(line) else line for line in text.splitlines())


def saved_token(text: str) -> str:
    values = (line[start.end() :] for line in text.splitlines() if (start := _LINE.match(line)))
    try:
        return token_in(variables_in("\n".join(f"DISCORD_TOKEN={value}" for value in values)))
    except Trouble:  # the line is about to be replaced
        return ""


def save_token(text: str, token: str) -> bool:
    """Replace the file in one step, as UTF-8. Gives whether only its owner can read it."""
    lines = text.splitlines()
    place = next((n for n, line in enumerate(lines) if _LINE.match(line)), len(lines))
    lines = [line for line in lines if not _LINE.match(line)]
    lines.insert(place, f"DISCORD_TOKEN={token}")
    target = Path(os.path.realpath(ENV_FILE))  # a link stays a link
    handle, name = tempfile.mkstemp(dir=target.parent, prefix=".env.", suffix=".partial")
    draft = Path(name)
    try:
        with open(
            handle, "w", encoding="utf-8", newline="\r\n" if "\r\n" in text else "\n"
        ) as file:
            private = _keep_for_owner(draft, target)
            file.writelines(f"{line}\n" for line in lines)
            file.flush()
            os.fsync(handle)
        draft.replace(target)
    finally:
        draft.unlink(missing_ok=True)
    return private


def _keep_for_owner(draft: Path, old: Path) -> bool:
    if sys.platform == "win32":  # where a new file takes its folder's readers, whatever its mode
        only_me = ["icacls", str(draft), "/inheritance:r", "/grant:r", f"{getpass.getuser()}:F"]
        return subprocess.run(only_me, capture_output=True).returncode == 0
    with suppress(OSError):  # under sudo, a service's file must stay the service's
        os.chown(draft, old.stat().st_uid, -1)
    return not draft.stat().st_mode & 0o077
