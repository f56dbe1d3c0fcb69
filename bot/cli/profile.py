"""How the application presents itself: its Add App button, its icon and its description."""

from typing import Any

import discord

from bot.cli.dialogue import Dialogue
from bot.transport.permissions import INVITED_WITH
from render.icon import app_icon

_COMMANDS = "applications.commands"


def adds_no_bot(application: discord.AppInfo) -> bool:
    """Whether the Add App button gives a server the commands alone, as a new application's does."""
    install = _server_install(application)
    return install is not None and "bot" not in install.scopes


def agreed_changes(talk: Dialogue, application: discord.AppInfo) -> dict[str, Any]:
    """Arguments for `AppInfo.edit`. Only what is lacking is offered."""
    changes: dict[str, Any] = {}
    install = _server_install(application)
    granted = install.permissions if install else discord.Permissions.none()
    complete = (
        install
        and "bot" in install.scopes
        and granted >= INVITED_WITH
        and application.user_integration_config
    )
    if not complete and talk.agrees("set-installs"):
        changes |= {
            "guild_install_scopes": [_COMMANDS, "bot"],
            "guild_install_permissions": granted | INVITED_WITH,
            "user_install_scopes": [_COMMANDS],
        }
    if not application.icon and talk.agrees("set-icon"):
        changes["icon"] = app_icon()
    description = talk.words("description")
    if not application.description and talk.agrees("set-description", description=description):
        changes["description"] = description
    return changes


def _server_install(application: discord.AppInfo) -> discord.AppInstallParams | None:
    config = application.guild_integration_config
    return config.oauth2_install_params if config else None
