"""Pictures of what the engine shows a seat: a scene goes in, a PNG comes out."""

from functools import cache, lru_cache
from threading import Lock
from typing import assert_never

from engine.pack import pack_of
from engine.rules import DEFAULT_RULES
from render import cards, scenes
from render.canvas import Canvas
from render.deck import suit_mark
from render.pictures import (
    board,
    chinchon,
    example,
    open_hands,
    panel,
    podium,
    showdown,
    standings,
    table,
    tournament,
)
from render.scenes import Scene

__all__ = ["draw", "suit_mark", "warm_up"]

_drawing = Lock()
"""The caches and the fonts are shared."""


def draw(scene: Scene) -> bytes:
    """The scene as a PNG. Any thread may call this."""
    if isinstance(scene, scenes.PanelScene | scenes.TableScene):
        return _draw(scene)
    return _draw_once(scene)


def _draw(scene: Scene) -> bytes:
    with _drawing:
        return _compose(scene).png()


# A showdown goes to every panel, and again with each edit of the public message.
_draw_once = lru_cache(maxsize=128)(_draw)


@cache
def warm_up() -> None:
    """Make the sprites that the first taps would otherwise wait for."""
    with _drawing:
        for card in pack_of(DEFAULT_RULES).cards:
            cards.face(card.name, cards.SMALL)
            cards.face(card.name, cards.LARGE)
        panel.backdrop()
        table.backdrop(table.HEIGHT)


def _compose(scene: Scene) -> Canvas:
    match scene:
        case scenes.PanelScene():
            return panel.compose(scene)
        case scenes.TableScene():
            return table.compose(scene)
        case scenes.ShowdownScene() if scene.showdown.ending == "chinchon":
            return chinchon.compose(scene)
        case scenes.ShowdownScene():
            return showdown.compose(scene)
        case scenes.StandingsScene():
            return standings.compose(scene)
        case scenes.BoardScene():
            return board.compose(scene)
        case scenes.HandScene():
            return example.compose(scene)
        case scenes.OpenScene():
            return open_hands.compose(scene)
        case scenes.TournamentScene():
            return tournament.compose(scene)
        case scenes.PodiumScene():
            return podium.compose(scene)
        case _:
            assert_never(scene)
