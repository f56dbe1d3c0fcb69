"""The JSON that Discord sends, cut down to what discord.py reads."""

from discord import Permissions

APPLICATION = 900_000_000_000_000_001
TOKEN = "stand-in.token.that-opens-nothing"
_MOMENT = "2025-01-01T00:00:00+00:00"
_EVERYTHING = Permissions.all().value
_OF_THE_BOT = _EVERYTHING & ~Permissions(administrator=True, manage_threads=True).value
_IN_A_DM = Permissions(attach_files=True, embed_links=True, mention_everyone=True).value
TEXT, DM, VOICE, GROUP_DM, CATEGORY, THREAD, PRIVATE_THREAD = 0, 1, 2, 3, 4, 11, 12
GUILD_INSTALL, USER_INSTALL = 0, 1
GUILD, BOT_DM, PRIVATE_CHANNEL = 0, 1, 2
_CHANNELS, _ROLES = 20, 10


def guild_id(number):
    """Consecutive servers fall on consecutive shards. Ids just above one are its channels."""
    return (2**30 + number) << 22


def guild_of(channel):
    return channel >> 22 << 22


def user(number):
    return {
        "id": str(number),
        "username": f"player{number % 100_000}",
        "discriminator": "0",
        "avatar": None,
        "bot": number == APPLICATION,
    }


def member(number, denied=0):
    return {
        "user": user(number),
        "roles": [],
        "joined_at": _MOMENT,
        "flags": 0,
        "permissions": str(_OF_THE_BOT & ~denied if denied else _EVERYTHING),
    }


def application(install_types):
    return {
        "id": str(APPLICATION),
        "name": "Chinchón",
        "description": "",
        "icon": None,
        "bot_public": True,
        "bot_require_code_grant": False,
        "owner": user(1),
        "verify_key": "",
        "integration_types_config": {str(each): {} for each in install_types},
        "flags": 0,
    }


def _text_channel(number):
    return {"id": str(number), "type": TEXT, "name": "cards", "position": 0}


def channel(place):
    if place.guild is None:
        people = [user(each) for each in place.people - {APPLICATION}]
        return {"id": str(place.id), "type": place.kind, "recipients": people}
    server = str(place.guild)
    payload = _text_channel(place.id) | {"type": place.kind, "guild_id": server, "name": place.name}
    if place.is_thread:
        state = {"archived": place.archived, "locked": place.locked, "archive_timestamp": _MOMENT}
        return payload | {
            "parent_id": str(place.parent),
            "owner_id": str(place.owner),
            "message_count": 0,
            "member_count": len(place.people),
            "thread_metadata": state | {"auto_archive_duration": 60},
        }
    overwrite = {"id": server, "type": 0, "allow": "0", "deny": str(place.denied.value)}
    sound = {"bitrate": 64000, "user_limit": 0} if place.kind == VOICE else {}
    return payload | sound | {"permission_overwrites": [overwrite]}


def context(place):
    if place.guild is not None:
        return GUILD
    return BOT_DM if APPLICATION in place.people else PRIVATE_CHANNEL


def _role(number):
    return {"id": str(number), "name": "role", "permissions": str(_OF_THE_BOT)}


def fetched_guild(number):
    return {"id": str(number), "name": "Club", "owner_id": "1", "roles": [_role(number)]}


def guild(number, threads, system_channel):
    """Furnished like a small server, since the library keeps all of this in memory."""
    channels = {each: _text_channel(each) for each in range(number + 1, number + 1 + _CHANNELS)}
    if system_channel:
        channels[system_channel.id] = channel(system_channel)
    return {
        "id": str(number),
        "name": "Club",
        "member_count": 100,
        "members": [member(APPLICATION)],
        "roles": [*map(_role, [number, *range(number + 1001, number + 1000 + _ROLES)])],
        "channels": [*channels.values()],
        "threads": [*map(channel, threads)],
        "system_channel_id": system_channel and str(system_channel.id),
        "preferred_locale": "en-US",
    }


def message(shown):
    return {
        "id": str(shown.id),
        "channel_id": str(shown.channel),
        **({"guild_id": str(shown.guild)} if shown.guild else {}),
        "author": user(APPLICATION),
        "type": 0,
        "nonce": shown.nonce,
        "content": shown.content,
        "components": shown.components,
        "flags": shown.flags,
        "timestamp": _MOMENT,
        "edited_timestamp": None,
        "attachments": [],
        "embeds": [],
        "mentions": [],
        "mention_roles": [],
        "mention_everyone": False,
        "pinned": False,
        "tts": False,
    }


def interaction(tap, place, data, has_bot):
    payload = {
        "id": str(tap.id),
        "application_id": str(APPLICATION),
        "type": tap.kind,
        "data": data,
        "token": tap.token,
        "version": 1,
        "channel_id": str(place.id),
        "channel": channel(place),
        "context": context(place),
        "authorizing_integration_owners": {str(k): str(owner) for k, owner in tap.owners.items()},
        "attachment_size_limit": 10 * 2**20,
    }
    if tap.source:
        payload["message"] = message(tap.source)
    if place.guild is None:
        return payload | {"user": user(tap.user), "app_permissions": str(_IN_A_DM)}
    as_member = has_bot and GUILD_INSTALL in tap.owners
    granted = _OF_THE_BOT & ~place.denied.value if as_member else _IN_A_DM
    return payload | {
        "guild_id": str(place.guild),
        "guild": {"id": str(place.guild), "locale": "en-US", "features": []},
        "guild_locale": "en-US",
        "member": member(tap.user, place.denied.value),
        "app_permissions": str(granted),
    }
