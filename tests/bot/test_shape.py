"""What import contracts cannot hold: buttons, events, and the library's private names."""

import ast
import gc
import inspect
import re
import sys
from pathlib import Path
from typing import get_type_hints

import discord
import pytest

import bot
from bot.live.buttons import Component

SOURCE = {
    file.relative_to(Path(bot.__file__).parent).as_posix(): file.read_text("utf-8")
    for file in Path(bot.__file__).parent.rglob("*.py")
}
# On the public messages and panels of releases 0.1 and 0.2.
RELEASED = """
    move:7:3:stock, move:7:3:discard 7c:twin, move:7:3:rejoin, sure:7:3:cut 12o, cut:7:3, next:7:0,
    hand:7, back:7, join:7, start:7, leave:7, close:7, house:7, options:7, seat:7, pick:7, again:7,
    new:7:expert, rules:7, discards:7, hint:7:3, hint-sure:7:3, review:7, share:7, boards:today,
    play, solo, daily, learn, easy, privacy, my-hand, lesson:3:stock, t-open, t-join:7, t-hand:7,
    t-start:7:0, t-house:7, t-options:7, t-im-back:7, t-leave:7, t-standings:7, t-watch:7, t-rules:7
"""


@pytest.fixture
def routes(tmp_path):
    return bot.create_bot(bot.Settings(database=tmp_path / "unused.db")).services.router.routes


def test_each_component_is_declared_once_and_has_an_action_that_takes_its_arguments(routes):
    modules = [module for name, module in sys.modules.items() if name.startswith("bot.")]
    declared = {v for module in modules for v in vars(module).values() if isinstance(v, Component)}
    assert declared == {component for component, _ in routes.values()}
    for component, action in routes.values():
        given = [each.__origin__ for each in component.__orig_class__.__args__ if each != ()]
        bound = inspect.signature(action).bind("the request", *given).arguments
        for name, kind in list(bound.items())[1:]:
            wanted = get_type_hints(action)[name]
            assert wanted | kind == wanted, (component.verb, name)


def test_every_released_button_is_still_read(routes):
    for identity in RELEASED.split(","):
        verb, *texts = identity.strip().split(":")
        values = routes[verb][0].read(texts, [])
        assert list(map(str, values)) == [text for text in texts if text != "twin"]


def test_events_are_subscribed_in_the_wiring_alone():
    assert {name for name, code in SOURCE.items() if ".subscribe(" in code} <= {
        "services.py",
        "client.py",
    }


def test_one_file_has_every_use_of_anothers_private_names():
    of_tuples = re.compile(r"_(replace|asdict|make|fields)|__\w+__")
    users = {
        name
        for name, code in SOURCE.items()
        for node in ast.walk(ast.parse(code))
        if isinstance(node, ast.Attribute) and node.attr.startswith("_")
        if ast.unparse(node.value) not in ("self", "super()") and not of_tuples.fullmatch(node.attr)
    }
    assert users == {"transport/library.py"}


async def test_a_spent_interaction_is_freed_without_a_collection(room):
    def answers():
        return sum(isinstance(each, discord.InteractionResponse) for each in gc.get_objects())

    gc.collect()
    gc.disable()
    try:
        before = answers()
        await room.slash(room.ana, "solo")
        await room.tap(room.ana, "Stock")
        assert answers() == before
    finally:
        gc.enable()
