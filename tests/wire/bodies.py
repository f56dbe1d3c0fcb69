"""Reading a request's body, and finding what Discord would refuse in it."""

import json
import os
import re
from functools import cache, partial
from pathlib import Path

import orjson
from jsonschema import Draft202012Validator, validators
from jsonschema.exceptions import best_match

from tests.wire.messages import V2, walk

_FILENAME = re.compile(rb'filename="([^"]*)"')
_CUSTOM_ID = re.compile(r'(?<="custom_id": ")[\w: -]+(?=")')
_accepted = set()


async def read(request):
    """The JSON, and the files by name. Split by hand, which is quicker than aiohttp's reader."""
    raw = await request.read()
    _, multipart, boundary = request.headers.get("Content-Type", "").partition("boundary=")
    if not multipart:
        return orjson.loads(raw) if raw else None, {}
    body, files = None, {}
    for part in raw.split(b"--" + boundary.encode())[1:-1]:
        head, _, content = part.partition(b"\r\n\r\n")
        if named := _FILENAME.search(head):
            files[named[1].decode()] = content[:-2]
        else:
            body = orjson.loads(content)
    return body, files


def against_schema(method, route, body):
    """What the schema that `DISCORD_OPENAPI` names has against a body; nothing if it is unset."""
    path = os.environ.get("DISCORD_OPENAPI")
    error = path and best_match(_validator(path, method, route).iter_errors(body))
    return [f"{error.json_path}: {error.message[:300]}"] if error else []


def against_rules(message, files):
    """The limits on a whole message, which the schema cannot express."""
    parts = list(walk(message.get("components") or ()))
    ids = [part["custom_id"] for part in parts if "custom_id" in part]
    media = [item["media"] for part in parts for item in part.get("items", ())]
    media += [part["file"] for part in parts if "file" in part]
    named = {each["url"].removeprefix("attachment://") for each in media}
    broken = {
        "over 40 components": len(parts) > 40,
        "over 4000 characters": sum(len(part.get("content", "")) for part in parts) > 4000,
        "a form without 1 to 5 parts": "title" in message
        and not 0 < len(message["components"]) < 6,
        # Discord takes a select for required unless it is told otherwise.
        "a required select that may be empty": any(
            part.get("min_values") == 0 and part.get("required", True) for part in parts
        ),
        "a repeated custom id": len(ids) != len(set(ids)),
        "files and components do not match": named != files.keys(),
        "an empty file": not all(files.values()),
        "content in a V2 message": (message.get("flags") or 0) & V2 and message.get("content"),
    }
    return [rule for rule, is_broken in broken.items() if is_broken]


@cache
def _validator(path, method, route):
    spec = _spec(path)
    body = spec["paths"][route][method.lower()]["requestBody"]["content"]["application/json"]
    keywords = {name: partial(_union, spec, name) for name in ("oneOf", "anyOf")}
    validator = validators.extend(Draft202012Validator, keywords)
    return validator({**body["schema"], "components": spec["components"]})


def _union(spec, keyword, validator, choices, instance, schema):
    """The same verdict in less time: skips choices that `type` rules out, and what has passed."""

    def possible(choice):
        named = spec["components"]["schemas"].get(choice.get("$ref", "").rpartition("/")[2], {})
        kinds = named.get("properties", {}).get("type", {}).get("enum")
        return not kinds or instance["type"] in kinds

    check = Draft202012Validator.VALIDATORS[keyword]
    if not (isinstance(instance, dict) and "type" in instance):
        yield from check(validator, choices, instance, schema)
        return
    # The schema limits only the length of a custom id, so most buttons have been seen before.
    key = id(choices), _CUSTOM_ID.sub(lambda found: str(len(found[0])), json.dumps(instance))
    if key not in _accepted:
        errors = [*check(validator, [*filter(possible, choices)], instance, schema)]
        if not errors:
            _accepted.add(key)
        yield from errors


@cache
def _spec(path):
    spec = json.loads(Path(path).read_bytes())
    # Discord's docs number new attachments with integers, and discord.py sends other ids so too.
    spec["components"]["schemas"]["SnowflakeType"]["type"] = ["string", "integer"]
    # The docs, which win where the two differ, give an application's description as a string.
    edited = spec["components"]["schemas"]["ApplicationFormPartial"]["properties"]
    edited["description"] = {"type": ["string", "null"], "maxLength": 400}
    return spec
