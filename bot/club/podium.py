"""The picture of a podium."""

from collections.abc import Sequence

from bot.transport.parts import Picture
from bot.words.catalogue import Words
from render.names import as_player
from render.scenes import PodiumPlace, PodiumScene


def podium(title: str, subtitle: str, places: Sequence[PodiumPlace], words: Words) -> Picture:
    crown = words("picture-champion", count=sum(each.place == 1 for each in places))
    rows = (
        words("alt-row", place=each.place, name=as_player(each.name).name, cells=each.detail)
        for each in places[:3]
    )
    scene = PodiumScene(title, subtitle, crown, tuple(places[:3]))
    return Picture(scene, " ".join([f"{title}. {subtitle}. {crown}:", *rows]))
