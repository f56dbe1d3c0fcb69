"""Prometheus metrics, and the optional port that serves them with a health check."""

from collections.abc import Awaitable, Callable

from aiohttp import web
from prometheus_client import CollectorRegistry, Counter, Gauge, Histogram, ProcessCollector
from prometheus_client.aiohttp import make_aiohttp_handler


class Metrics:
    def __init__(self) -> None:
        self.registry = registry = CollectorRegistry()
        ProcessCollector(registry=registry)
        self.answer_seconds = Histogram(
            "chinchon_answer_seconds",
            "Time from a tap's arrival until its answer was delivered",
            buckets=(0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2, 3, 10),
            registry=registry,
        )
        self.drawing_seconds = Counter(
            "chinchon_drawing_seconds", "CPU time spent on drawing pictures", registry=registry
        )
        self.live_tables = Gauge(
            "chinchon_live_tables", "Unfinished games in memory", registry=registry
        )
        self.discord_errors = Counter(
            "chinchon_discord_errors", "Calls to Discord that failed", ["fault"], registry=registry
        )
        self.turned_away = Counter(
            "chinchon_turned_away", "Taps that were not acted on", ["why"], registry=registry
        )

    async def serve(
        self, host: str, port: int, healthy: Callable[[], Awaitable[bool]]
    ) -> web.AppRunner:
        async def health(_: web.Request) -> web.Response:
            if await healthy():
                return web.Response(text="ok\n")
            return web.Response(text="Discord cannot be reached\n", status=503)

        app = web.Application()
        app.router.add_get("/health", health)
        app.router.add_get("/metrics", make_aiohttp_handler(self.registry))
        runner = web.AppRunner(app, access_log=None, shutdown_timeout=0.5)
        await runner.setup()
        await web.TCPSite(runner, host, port).start()
        return runner
