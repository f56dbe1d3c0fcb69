"""The one serialiser: a typed value as JSON, and back.

A dataclass's field that has its default is left out, so a default is never changed. A named tuple
is a list, so a new field comes last, with a default.
"""

import json
from collections.abc import Callable
from functools import cache
from typing import Any, TypeVar

import orjson
from pydantic import TypeAdapter

T = TypeVar("T")

_adapter: Callable[[type], TypeAdapter[Any]] = cache(TypeAdapter)


def compact(value: object) -> str:
    return orjson.dumps(value, tuple, orjson.OPT_NON_STR_KEYS).decode()


def dump(value: object, without: Any = None) -> str:
    return _adapter(type(value)).dump_json(value, exclude=without, exclude_defaults=True).decode()


def load(kind: type[T], saved: str | bytes | dict[str, Any]) -> T:
    """Raises `ValueError` for what is not one."""
    value: T = _adapter(kind).validate_python(
        saved if isinstance(saved, dict) else json.loads(saved)
    )
    return value


def json_field(column: str, name: str) -> str:
    """SQL for one field of a stored value: null in a row that cannot be read."""
    return f"iif(json_valid({column}), json_extract({column}, '$.{name}'), NULL)"
