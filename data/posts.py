"""Public messages, by their subject's key. They are saved with no regard to its version."""

import json
from typing import Any

from data import codec
from data.codec import compact
from data.database import Sql
from data.model.post import Post


async def load(sql: Sql, key: object) -> Post | None:
    state = await sql.value("SELECT state FROM posts WHERE key = ?", compact(key))
    return codec.load(Post, state) if state else None


async def save(sql: Sql, key: object, guild: int, post: Post, now: float) -> None:
    await sql.run(
        "INSERT OR REPLACE INTO posts VALUES (?, ?, ?, ?, ?)",
        *(compact(key), guild, post.owed, now, codec.dump(post)),
    )


async def owed(sql: Sql) -> list[Any]:
    return [json.loads(key) for key in await sql.column("SELECT key FROM posts WHERE owed")]
