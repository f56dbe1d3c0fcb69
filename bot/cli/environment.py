"""Reading the settings from the environment and from `.env`, however it was saved."""

import os
import re
from difflib import get_close_matches
from io import StringIO
from math import inf
from pathlib import Path

from charset_normalizer import from_bytes
from dotenv.parser import parse_stream
from pydantic import ValidationError

from bot.settings import Settings

PREFIX = "CHINCHON_"
NAMES = {
    "DISCORD_TOKEN" if field == "token" else PREFIX + field.upper(): field
    for field in Settings.model_fields
}
_QUOTES = str.maketrans("“”‘’\u00a0", "\"\"'' ")
_BACKSLASH = "\ue000"
_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "cp1252"]


class Trouble(Exception):
    """Something that the host can mend; each line says what, and how."""


def load_settings() -> Settings:
    """The environment wins over `.env`; an empty value counts as not set."""
    sources = (*_read(Path(".env")).items(), *os.environ.items())
    given = {name.upper(): _bare(value) for name, value in sources if _bare(value)}
    problems = [_misspelt(name) for name in given if name.startswith(PREFIX) and name not in NAMES]
    try:
        settings = Settings.model_validate({NAMES[n]: v for n, v in given.items() if n in NAMES})
    except ValidationError as invalid:
        variables = {field: name for name, field in NAMES.items()}
        problems += [
            f"{variables[str(error['loc'][0])]}: {error['msg'].removeprefix('Value error, ')}."
            for error in invalid.errors()
        ]
    if problems:
        raise Trouble("\n".join(problems))
    return settings


def no_token() -> str:
    if Path(".env.txt").exists():
        return "DISCORD_TOKEN is not set: rename .env.txt in this folder to .env."
    return (
        "DISCORD_TOKEN is not set: copy the token from your application's Bot page at"
        " https://discord.com/developers/applications into a .env file here, as DISCORD_TOKEN=..."
    )


def _misspelt(name: str) -> str:
    tails = {known.removeprefix(PREFIX).removeprefix("DISCORD_"): known for known in NAMES}
    if close := get_close_matches(name.removeprefix(PREFIX), tails, n=1):
        return f"{name} is not a setting; did you mean {tails[close[0]]}?"
    return f"{name} is not a setting; they are {', '.join(NAMES)}."


def _bare(value: str) -> str:
    """Without the quotes that `docker --env-file` and Windows' `set` leave on."""
    value = value.strip()
    quoted = len(value) > 1 and value[0] == value[-1] and value[0] in "\"'"
    return value[1:-1].strip() if quoted else value


def _read(path: Path) -> dict[str, str]:
    try:
        raw = path.read_bytes() if path.is_file() else b""
    except OSError as error:
        raise Trouble(f".env cannot be read ({error.strerror}); mend its permissions.") from None
    # Judged by its first bytes, as tokens, paths and secrets look like noise in any encoding.
    text = str(from_bytes(raw, 1, chunk_size=13, threshold=inf, cp_isolation=_ENCODINGS).best())
    # Backslashes are hidden from the parser, which would read C:\new as an escape.
    text = text.translate(_QUOTES).replace("\\", _BACKSLASH)
    text = re.sub(r"(?im)^[ \t]*(?:export|set)[ \t]+", "", "\n".join(text.splitlines()))
    found = {}
    for line in parse_stream(StringIO(text)):  # `dotenv_values` would skip a bad line
        if line.error or (line.key and line.value is None):
            blank = len(line.original.string) - len(line.original.string.lstrip("\n"))
            # The line itself is not quoted: it may be the token.
            raise Trouble(
                f".env, line {line.original.line + blank}: write it as NAME=value, with any"
                " quotes closed, and save the file as UTF-8."
            )
        if line.key and line.value:
            found[line.key] = line.value.replace(_BACKSLASH, "\\")
    return found
