"""The picture of a podium."""

from bot.transport.parts import Picture
from bot.words.catalogue import Words
from render.scenes import Player, PodiumPlace, PodiumScene


def podium(title: str, subtitle: str, places: list[tuple[Player, str]], words: Words) -> Picture:
    crown = words("picture-champion")
    rows = (
        words("alt-row", place=n, name=player.name, cells=detail)
        for n, (player, detail) in enumerate(places, 1)
    )
    scene = PodiumScene(title, subtitle, crown, tuple(PodiumPlace(*place) for place in places))
    return Picture(scene, " ".join([f"{title}. {subtitle}. {crown}:", *rows]))
