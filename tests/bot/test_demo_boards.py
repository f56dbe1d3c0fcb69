"""The demo's sample games, as a visitor finds them on the boards."""

from contextlib import asynccontextmanager
from types import SimpleNamespace

import simcord

from bot import Settings, create_bot
from bot.boards.leaderboards import Leaderboards
from bot.cli import demo
from bot.tables.buttons import BOARD
from bot.transport.parts import Button
from bot.words.catalogue import words_in

BOARDS = ("month", "all", "rating", "season", "today", "yesterday", "week", "streak")


async def test_every_board_of_the_demo_has_rows(tmp_path, monkeypatch):
    bot = create_bot(Settings(database=tmp_path / "demo.db", turn_clock=False, tap_limit=False))
    has_rows, read = {}, Leaderboards.page

    async def noted(self, name, *args):
        page = await read(self, name, *args)
        has_rows[name] = bool(page.rows)
        return page

    @asynccontextmanager
    async def preview(env, channel, *, viewers, **_):
        async def visit():
            for name in BOARDS:
                await viewers[0].click(welcome, label=name)

        welcome = channel.last_message
        yield SimpleNamespace(url="", wait_closed=visit)

    buttons = [Button(name, BOARD.id(name)) for name in BOARDS]
    monkeypatch.setattr(demo, "_welcome", lambda _: ["Boards", buttons[:4], buttons[4:]])
    monkeypatch.setattr(Leaderboards, "page", noted)
    monkeypatch.setattr(simcord.Env, "preview", preview)
    await demo._serve(bot, words_in("en-US"), None, open_browser=False)
    assert has_rows == dict.fromkeys(BOARDS, True)
