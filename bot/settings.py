"""The host's settings."""

import ntpath
import os
import re
from contextlib import suppress
from ipaddress import ip_address
from pathlib import Path
from typing import Annotated, Literal
from zoneinfo import available_timezones

from platformdirs import user_data_path
from pydantic import AnyHttpUrl, AnyWebsocketUrl, BaseModel, ConfigDict, Field, SecretStr
from pydantic import field_validator as reads

_AROUND_A_TOKEN = re.compile(r"(?i)[\"'`“”‘’«»<>\u200b\ufeff]|DISCORD_TOKEN\s*=")


def bare_token(pasted: str) -> str:
    """Without the spaces, quotes and "Bot " that get copied along with it."""
    words = _AROUND_A_TOKEN.sub(" ", pasted).split()
    if words and words[0].lower() == "bot":
        del words[0]
    if len(words) > 1 or not all(word.isascii() and word.isprintable() for word in words):
        raise ValueError("a token is one word; copy it again from the portal's Bot page")
    return "".join(words)


def expanded(path: Path) -> Path:
    """A path with `~`, `$NAME` and `%NAME%` filled in, unless a file has that very name."""
    if os.path.lexists(path):
        return path
    path = Path(os.path.expanduser(ntpath.expandvars(str(path))))  # which knows both forms
    for folder in path.parents:
        if folder.name.startswith(("~", "$", "%")) and not os.path.isdir(folder):
            raise ValueError(f"{folder.name} is not known here; write the path in full")
    return path


class Settings(BaseModel):
    """The command line fills these from `DISCORD_TOKEN` and the `CHINCHON_*` variables."""

    model_config = ConfigDict(frozen=True, extra="forbid", hide_input_in_errors=True)

    token: SecretStr | None = None
    database: Path = Field(default_factory=lambda: user_data_path("chinchon") / "chinchon.db")
    timezone: str = "UTC"
    daily_secret: Annotated[SecretStr, Field(min_length=16)] | None = None
    turn_clock: bool = True
    tap_limit: bool = True
    log_format: Literal["plain", "json"] = "plain"
    log_level: Literal["debug", "info", "warning", "error"] = "info"
    metrics_port: Annotated[int, Field(ge=1, le=65535)] | None = None
    metrics_host: str = "127.0.0.1"
    api_url: AnyHttpUrl | None = None
    gateway_url: AnyWebsocketUrl | None = None

    @reads("token")
    @staticmethod
    def _bare_token(token: SecretStr | None) -> SecretStr | None:
        bare = bare_token(token.get_secret_value()) if token else ""
        return SecretStr(bare) if bare else None

    @reads("database")
    @staticmethod
    def _file(path: Path) -> Path:
        path = expanded(path)
        if os.path.isdir(path):
            raise ValueError(f"{path} is a folder; name a file, such as {path / 'chinchon.db'}")
        return path

    @reads("timezone")
    @staticmethod
    def _known_zone(name: str) -> str:
        wanted = "_".join(name.lower().split())
        for zone in available_timezones():
            if zone.lower() == wanted:
                return zone
        raise ValueError(f"{name!r} is not a time zone; write one as Europe/Madrid or UTC")

    @reads("metrics_host")
    @staticmethod
    def _bare_host(host: str) -> str:
        with suppress(ValueError):
            return str(ip_address(host.strip("[]")))
        if not re.fullmatch(r"(?a)[\w-]{1,63}(\.[\w-]{1,63})*\.?", host):
            raise ValueError("write only an address of this computer, such as 127.0.0.1, no port")
        return host

    @reads("log_format", "log_level", mode="before")
    @staticmethod
    def _any_case(value: object) -> object:
        return value.lower() if isinstance(value, str) else value
