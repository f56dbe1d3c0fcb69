"""`chinchon demo`: the real bot on SimCord's browser preview, with a database of its own."""

import asyncio
import gc
import os
import signal
import sys
import tempfile
import webbrowser
from asyncio import CancelledError
from contextlib import suppress
from dataclasses import replace
from datetime import UTC, datetime
from functools import partial
from pathlib import Path

import discord
import simcord

import render
from bot.cli.demo_history import play_history, play_solo
from bot.cli.environment import Trouble
from bot.client import ChinchonBot, create_bot
from bot.live.request import Caller
from bot.ops.logs import start_logging
from bot.settings import Settings
from bot.tables.buttons import BOARD, DAILY, GAMES, LEARN, PLAY, SOLO, TOURNAMENT
from bot.transport.parts import Button, Screen
from bot.words.catalogue import Words, words_in
from data import callees

_MEMBERS = ("Ana", "Beto", "Carmen", "Diego", "Elena", "Fede", "Gabi", "Hugo")
_COMPUTERS = ("Alfa", "Bravo", "Delta", "Eco", "Kilo", "Lima")
_STOPS = signal.SIGINT, signal.SIGTERM


def demo(language: str, port: int | None, *, open_browser: bool) -> None:
    start_logging("plain", "error")
    with tempfile.TemporaryDirectory(prefix="chinchon-demo-") as folder, suppress(CancelledError):
        # The simulator's clock stands still, so nothing may depend on it.
        settings = Settings(database=Path(folder, "demo.db"), turn_clock=False, tap_limit=False)
        asyncio.run(_serve(create_bot(settings), words_in(language), port, open_browser))


async def _serve(bot: ChinchonBot, words: Words, port: int | None, open_browser: bool) -> None:
    async def never(_: float) -> None:
        await env.external_wait(asyncio.Event().wait(), reason="the demo has no clock")

    _cancel_at_a_signal()
    bot.sleep, env = never, simcord.Env(bot, shard_count=1, settle_timeout=30)
    try:
        await env.start()
        with env.time_context():
            await env.advance_time(max((datetime.now(UTC) - env.now()).total_seconds(), 0))
            await _show(env, bot, words, port, open_browser)
    finally:
        await env.shutdown()
        await bot.close()
        # The preview leaves pipes open, which complain if they are collected after the loop closes.
        gc.collect()


def _cancel_at_a_signal() -> None:
    """Only once: `make` repeats a signal, which would cut the closing of the database short."""
    loop, task = asyncio.get_running_loop(), asyncio.current_task()

    def cancel(*_: object) -> None:
        assert task
        for number in _STOPS:
            signal.signal(number, signal.SIG_IGN)
        loop.call_soon_threadsafe(task.cancel)

    for number in _STOPS:
        signal.signal(number, cancel)


async def _show(
    env: simcord.Env, bot: ChinchonBot, words: Words, port: int | None, open_browser: bool
) -> None:
    users = [env.create_user(name) for name in _MEMBERS]
    guild = env.create_guild("Chinchón", owner=users[0])
    channel = guild.create_text_channel("chinchón")
    members = [guild.add_member(user) for user in users]
    await env.settle()
    for member in members:
        await bot.services.people.choose(member.id, language=words.language)
    names = (words("demo-computer", name=name) for name in _COMPUTERS)
    extras = {name: guild.add_member(env.create_user(name)) for name in names}
    callers = [Caller(member.id, name, guild.id, channel.id) for name, member in extras.items()]
    await play_history(bot.services, callers)
    await play_solo(bot.services, Caller(members[0].id, _MEMBERS[0], guild.id, channel.id))
    if bot.user:
        await bot.user.edit(username="Chinchón")
    await _make_a_home(env, bot, guild, channel, members[-2:], words)
    await bot.services.sender.post(channel.id, _welcome(words), "welcome")
    suits = {
        f"https://cdn.simcord.invalid/emojis/{emoji.id}.png": ("suit.png", render.suit_mark(suit))
        for suit, emoji in bot.services.sender.emojis.uploaded.items()
    }
    try:
        async with env.preview(
            channel, viewers=members, layout="channel", assets=suits, port=port
        ) as preview:
            print(f"Play at {preview.url}\nCtrl+C stops the demo; its games are not kept.")
            if open_browser and _has_screen():
                with suppress(webbrowser.Error):
                    await asyncio.to_thread(webbrowser.open, preview.url)
            await preview.wait_closed()
    except (OSError, simcord.SetupError) as error:
        raise Trouble(f"The demo could not start ({error}). Try another --port.") from None


async def _make_a_home(
    env: simcord.Env,
    bot: ChinchonBot,
    guild: simcord.GuildHandle,
    channel: simcord.ChannelHandle,
    listed: list[simcord.MemberActor],
    words: Words,
) -> None:
    """By taps, as a manager would. It brings the day's post, with some people on its list."""
    role = guild.create_role("Chinchón", permissions=discord.Permissions(manage_guild=True))
    manager = guild.add_member(env.create_user("Chinchón"), roles=[role])
    await bot.services.servers.change(guild.id, partial(replace, post_hour=0))
    await bot.services.people.choose(manager.id, language=words.language)
    await env.settle()
    if settings := (await manager.slash(channel, "settings")).response:
        await manager.click(settings, label=words("button-make-home"))
    for member in listed:
        await callees.add(bot.services.db.writer, guild.id, member.id)


def _welcome(words: Words) -> Screen:
    return [
        words("demo-welcome"),
        [SOLO(words, style="success"), PLAY(words), LEARN(words)],
        [
            Button(words("board-daily-title"), DAILY.id()),
            Button(words("picture-tournament"), TOURNAMENT.id()),
            BOARD(words, "all"),
            GAMES(words, 0),
        ],
    ]


def _has_screen() -> bool:
    """Without one, Python would start a text browser in the terminal."""
    names = ("DISPLAY", "WAYLAND_DISPLAY", "BROWSER")
    return sys.platform != "linux" or any(os.environ.get(name) for name in names)
