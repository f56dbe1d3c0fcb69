"""Two faults of discord.py 2.7 that can only be mended from inside it."""

import copy
from weakref import WeakValueDictionary

from discord.http import HTTPClient, Ratelimit
from discord.webhook.async_ import async_context


def skip_the_token_queue() -> None:
    """Let this task's calls overtake an upload on the same token, behind which they would wait."""
    adapter = copy.copy(async_context.get())
    adapter._locks = WeakValueDictionary()
    async_context.set(adapter)


def refuse_only_spent_buckets(http: HTTPClient) -> None:
    """The library refuses a call whose bucket resets late, though the bucket has room for it."""
    bucket_of = http.get_ratelimit

    def get_ratelimit(key: str) -> Ratelimit:
        bucket = bucket_of(key)
        # The call that empties a bucket waits for its reset, so that one is still refused.
        bucket._max_ratelimit_timeout = None if bucket.remaining > 1 else http.max_ratelimit_timeout
        return bucket

    http.get_ratelimit = get_ratelimit  # type: ignore[method-assign]
