"""The process that draws for `chinchon run`."""

import asyncio
import signal
import sys
from dataclasses import replace

import psutil
import pytest

import render
from art.gallery import gallery
from bot.delivery.easel import Easel
from tests.wire.player import Player
from tests.wire.standin import until


@pytest.fixture
async def easel():
    easel = Easel()
    yield easel
    await easel.close()


@pytest.fixture(scope="module")
def scenes():
    return list(gallery().values())


def gone(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


async def test_each_order_gets_its_own_picture_though_one_is_given_up(easel, scenes, monkeypatch):
    expected = [[render.draw(scene)] for scene in scenes[1:]]
    await easel.open(own_process=True)
    monkeypatch.delattr(render.painter, "paint")  # so that the thread cannot step in

    given_up, *orders = (asyncio.create_task(easel.paint([scene])) for scene in scenes)
    await asyncio.sleep(0)
    given_up.cancel()

    assert [pictures for pictures, _ in await asyncio.gather(*orders)] == expected


async def test_a_fault_in_a_picture_is_raised_and_stops_nothing(easel, scenes, caplog):
    await easel.open(own_process=True)

    with pytest.raises(TypeError):
        await easel.paint([replace(scenes[0], players=None)])

    assert (await easel.paint(scenes[:1]))[0] == [render.draw(scenes[0])]
    assert caplog.messages == []


@pytest.mark.parametrize("program", ["no such program", "false"])
async def test_a_thread_draws_if_it_cannot_start(easel, scenes, caplog, monkeypatch, program):
    monkeypatch.setattr(sys, "executable", program)
    await easel.open(own_process=True)

    assert (await easel.paint(scenes[:1]))[0] == [render.draw(scenes[0])]
    assert "a thread draws meanwhile" in caplog.text


async def test_play_goes_on_if_it_dies_with_an_order_in_hand(bot, discord):
    await bot.start()
    ana = Player(discord)
    panel = await ana.command("solo")
    _, painter = bot.family

    painter.suspend()
    tap = ana.tap(panel, "Stock")
    await until(lambda: tap.deferred)
    painter.kill()

    assert "You got the" in (await tap).text
    await until(lambda: bot.family[1:] not in ([], [painter]))
    assert (await ana.step()).pictures
    assert bot.errors == [], bot.output


@pytest.mark.parametrize("how", [signal.SIGINT, signal.SIGTERM, signal.SIGKILL])
async def test_it_lasts_as_long_as_the_bot_and_no_longer(bot, discord, how):
    await bot.start()
    _, painter = bot.family

    painter.send_signal(signal.SIGINT)
    painter.send_signal(signal.SIGTERM)
    assert (await Player(discord).command("solo")).pictures
    assert not gone(painter)
    await bot.stop(how)

    await until(lambda: gone(painter), 5)
    assert "drawing process" not in bot.output
