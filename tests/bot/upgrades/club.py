"""A simulated server that one release leaves, with its database and messages, for the next."""

import json
import sqlite3
from contextlib import closing
from datetime import datetime
from pathlib import Path

import discord
import simcord.interactions
from simcord.backend.models import Message

HERE = Path(__file__).parent
ASIDE = "aside-solo", "aside-table", "aside-lobby", "aside-finished", "aside-taken"
PLACES = "tournament", "table", "drawn", "slow", "paused", "lobby", "tokens", *ASIDE
_KEPT = (
    *("id", "channel_id", "author_id", "content", "timestamp", "type", "flags", "components"),
    *("attachments", "mention_user_ids", "interaction_metadata", "webhook_id"),
)


async def furnish(room, monkeypatch):
    """Ids come from the clock, so what is made in a second of its own has the same ones always."""
    await room.wait(1)
    room.guild = room.env.create_guild("Old club")
    room.places = {name: room.guild.create_text_channel(name) for name in PLACES}
    room.people = [room.member(f"Guest{n}") for n in range(32)]
    room.channel = room.places["tournament"]
    await room.wait(1)
    real = simcord.interactions.base_payload

    def through_an_install(backend, **details):
        record, payload = real(backend, **details)
        if details["channel_id"] == room.places["tokens"].id:
            payload["authorizing_integration_owners"] = {"1": str(details["user_id"])}
            allowed = discord.Permissions(int(payload["member"]["permissions"]))
            allowed.use_external_apps = True
            payload["member"]["permissions"] = str(allowed.value)
        return record, payload

    monkeypatch.setattr(simcord.interactions, "base_payload", through_an_install)


def channels(room):
    return [each for place in room.places.values() for each in (place, *place.threads)]


def save(room, release, games):
    with closing(sqlite3.connect(room.settings.database)) as db:
        marks = [
            f"PRAGMA {name} = {db.execute(f'PRAGMA {name}').fetchone()[0]};"
            for name in ("application_id", "user_version")
        ]
        dump = "\n".join([*marks, *db.iterdump(), ""])
    (HERE / f"{release}.sql").write_text(dump, encoding="utf-8")
    facts = {"at": room.env.now().isoformat(), "ids": _ids(room), "games": games}
    facts["threads"] = [(p.id, t.name, t.id) for p in room.places.values() for t in p.threads]
    messages = [
        {name: getattr(message, name) for name in _KEPT}
        for place in channels(room)
        for message in room.env.backend.messages[place.id].values()
    ]
    lines = [json.dumps(each, ensure_ascii=False) + "\n" for each in (facts, *messages)]
    (HERE / f"{release}.jsonl").write_text("".join(lines), encoding="utf-8")


def restore(room, release, database):
    """Gives each game's id by name, and the messages as they were."""
    with closing(sqlite3.connect(database)) as db:
        db.executescript((HERE / f"{release}.sql").read_text(encoding="utf-8"))
    lines = (HERE / f"{release}.jsonl").read_text(encoding="utf-8").splitlines()
    facts, backend = json.loads(lines[0]), room.env.backend
    assert facts["ids"] == _ids(room)
    backend.advance_clock((datetime.fromisoformat(facts["at"]) - room.env.now()).total_seconds())
    for parent, name, number in facts["threads"]:
        backend.create_thread(parent, name, backend.bot_user.id, message_id=number, broadcast=False)
    for fields in map(json.loads, lines[1:]):
        backend.commit_message(Message(**fields), broadcast=False)
    return facts["games"], [Message(**json.loads(line)) for line in lines[1:]]


def _ids(room):
    things = room.env.backend.bot_user, room.guild, *room.places.values(), *room.people
    return [each.id for each in things]
