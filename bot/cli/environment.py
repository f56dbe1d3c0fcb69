"""Reading the settings from the environment and from `.env`, however it was saved."""

import os
import re
from codecs import BOM_UTF16_BE, BOM_UTF16_LE
from collections.abc import Mapping
from difflib import get_close_matches
from io import StringIO
from math import inf
from pathlib import Path

from charset_normalizer import from_bytes
from dotenv.parser import parse_stream
from pydantic import ValidationError

from bot.cli.invocation import chinchon
from bot.settings import Settings

ENV_FILE = Path(".env")
PREFIX = "CHINCHON_"
NAMES = {
    "DISCORD_TOKEN" if field == "token" else PREFIX + field.upper(): field
    for field in Settings.model_fields
}
_QUOTES = str.maketrans("“”‘’\u00a0", "\"\"'' ")
_BACKSLASH = "\ue000"
_NARROW, _WIDE = ["utf_8", "cp1252"], ["utf_16", "utf_16_le", "utf_16_be"]
_WANTED = {
    "daily_secret": "make it 16 characters or longer",
    "turn_clock": "write true or false",
    "tap_limit": "write true or false",
    "log_format": "write plain or json",
    "log_level": "write debug, info, warning or error",
    "metrics_port": "write a whole number from 1 to 65535, such as 9100",
    "api_url": "write an address that begins with http:// or https://, or leave it out",
    "gateway_url": "write an address that begins with ws:// or wss://, or leave it out",
}
"""In place of pydantic's words. The other settings word their own errors."""


class Trouble(Exception):
    """Something that the host can mend; each line says what, and how."""


def load_settings() -> Settings:
    return settings_from(variables_in(env_text()), os.environ)


def settings_from(saved: Mapping[str, str], environment: Mapping[str, str]) -> Settings:
    """The environment wins over `.env`; an empty value counts as not set."""
    sources = (*saved.items(), *environment.items())
    given = {name.upper(): _bare(value) for name, value in sources if _bare(value)}
    problems = [_misspelt(name) for name in given if name.startswith(PREFIX) and name not in NAMES]
    try:
        settings = Settings.model_validate({NAMES[n]: v for n, v in given.items() if n in NAMES})
    except ValidationError as invalid:
        variables = {field: name for name, field in NAMES.items()}
        for error in invalid.errors():
            field = str(error["loc"][0])
            wanted = _WANTED.get(field) or error["msg"].removeprefix("Value error, ")
            problems.append(f"{variables[field]}: {wanted}.")
    if problems:
        raise Trouble("\n".join(problems))
    return settings


def token_in(variables: Mapping[str, str]) -> str:
    return _bare({name.upper(): variables[name] for name in variables}.get("DISCORD_TOKEN", ""))


def no_token() -> str:
    if Path(".env.txt").exists():
        return "DISCORD_TOKEN is not set: rename .env.txt in this folder to .env."
    return (
        "DISCORD_TOKEN is not set in the environment or in this folder's .env file. To set it:"
        f" {chinchon('setup')}"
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


def env_text() -> str:
    try:
        raw = ENV_FILE.read_bytes() if ENV_FILE.is_file() else b""
    except OSError as error:
        raise Trouble(f".env cannot be read ({error.strerror}); mend its permissions.") from None
    # Almost any bytes would pass for UTF-16.
    encodings = _WIDE if b"\0" in raw or raw in (BOM_UTF16_BE, BOM_UTF16_LE) else _NARROW
    # Judged by its first bytes, as tokens, paths and secrets look like noise in any encoding.
    text = from_bytes(raw, 1, chunk_size=13, threshold=inf, cp_isolation=encodings).best()
    if text is None:
        raise Trouble(".env has unreadable letters: retype its accents and save the file as UTF-8.")
    return str(text)


def variables_in(text: str) -> dict[str, str]:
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
