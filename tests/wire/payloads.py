"""The JSON that Discord sends, cut down to what discord.py reads."""

APPLICATION = 900_000_000_000_000_001
TOKEN = "stand-in.token.that-opens-nothing"
_MOMENT = "2025-01-01T00:00:00+00:00"
_EVERYTHING = str(2**47 - 1)
_ADMIN = 8
TEXT, VOICE, CATEGORY, THREAD = 0, 2, 4, 11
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


def member(number):
    return {
        "user": user(number),
        "roles": [],
        "joined_at": _MOMENT,
        "flags": 0,
        "permissions": _EVERYTHING,
    }


def application():
    return {
        "id": str(APPLICATION),
        "name": "Chinchón",
        "description": "",
        "icon": None,
        "bot_public": True,
        "bot_require_code_grant": False,
        "owner": user(1),
        "verify_key": "",
        "flags": 0,
    }


def channel(number):
    return {"id": str(number), "type": 0, "name": "cards", "position": 0}


def fetched_channel(number, kind, denied):
    """`denied` is the permissions that everybody lacks there. A thread's parent is the next id."""
    server = str(guild_of(number))
    overwrite = {"id": server, "type": 0, "allow": "0", "deny": str(denied)}
    thread = {"archived": False, "auto_archive_duration": 60, "archive_timestamp": _MOMENT}
    payload = channel(number) | {"type": kind, "guild_id": server}
    if kind == THREAD:
        counts = {"owner_id": "1", "message_count": 0, "member_count": 1}
        return payload | counts | {"parent_id": str(number + 1), "thread_metadata": thread}
    sound = {"bitrate": 64000, "user_limit": 0} if kind == VOICE else {}
    return payload | sound | {"permission_overwrites": [overwrite]}


def fetched_guild(number):
    everybody = {"id": str(number), "name": "@everyone", "permissions": str(2**47 - 1 - _ADMIN)}
    return {"id": str(number), "name": "Club", "owner_id": "1", "roles": [everybody]}


def guild(number):
    """Furnished like a small server, since the library keeps all of this in memory."""
    roles = [number, *range(number + 1001, number + 1000 + _ROLES)]
    return {
        "id": str(number),
        "name": "Club",
        "unavailable": False,
        "member_count": 100,
        "members": [member(APPLICATION)],
        "roles": [{"id": str(r), "name": "role", "permissions": _EVERYTHING} for r in roles],
        "channels": [channel(number + 1 + n) for n in range(_CHANNELS)],
    }


def message(shown):
    return {
        "id": str(shown.id),
        "channel_id": str(shown.channel),
        "guild_id": str(guild_of(shown.channel)),
        "author": user(APPLICATION),
        "type": 0,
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


def interaction(tap, kind, data):
    payload = {
        "id": str(tap.id),
        "application_id": str(APPLICATION),
        "type": kind,
        "data": data,
        "token": tap.token,
        "version": 1,
        "guild_id": str(guild_of(tap.channel)),
        "channel_id": str(tap.channel),
        "channel": channel(tap.channel),
        "member": member(tap.user),
        "locale": "en-GB",
        "guild_locale": "en-US",
        "app_permissions": _EVERYTHING,
        "attachment_size_limit": 10 * 2**20,
    }
    if tap.source:
        payload["message"] = message(tap.source)
    return payload
