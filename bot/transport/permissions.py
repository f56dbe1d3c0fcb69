"""The permissions that a public table needs."""

import discord

INVITED_WITH = discord.Permissions(
    view_channel=True,
    send_messages=True,
    attach_files=True,
    send_messages_in_threads=True,
    create_public_threads=True,
)


def missing(granted: discord.Permissions, channel: object) -> list[str]:
    """The ids of the messages that name each missing permission."""
    in_thread = isinstance(channel, discord.Thread)
    in_voice = isinstance(channel, discord.VoiceChannel | discord.StageChannel)
    needed = ("view_channel", "send_messages_in_threads" if in_thread else "send_messages")
    return [
        f"permission-{name.replace('_', '-')}"
        for name in (*needed, "attach_files", *["connect"] * in_voice)
        if not (granted.administrator or getattr(granted, name))
    ]


def invite_link(application: int) -> str:
    return discord.utils.oauth_url(application, permissions=INVITED_WITH)


def install_link(application: int) -> str:
    """For adding the app to a person's account."""
    query = f"client_id={application}&integration_type=1&scope=applications.commands"
    return f"https://discord.com/oauth2/authorize?{query}"


def offers_user_install(client: discord.Client) -> bool:
    return bool(client.application and client.application.user_integration_config is not None)
