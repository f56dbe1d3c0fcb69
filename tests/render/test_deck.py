"""The shipped deck says what a Spanish deck must, and is what its sources draw."""

import re
from itertools import groupby
from pathlib import Path
from xml.etree import ElementTree

import pytest
from PIL import Image, ImageChops, ImageFilter

from art import build

PINTA = {"o": 0, "c": 1, "e": 2, "b": 3}
PIP = {"o": "coin", "c": "cup", "e": "sword", "b": "club"}
SUITED = [f"{rank}{suit}" for suit in PINTA for rank in range(1, 13)]
FACES = [*SUITED, "j1", "j2"]
CARDS = [*FACES, "back"]


def shipped(name: str) -> Image.Image:
    with Image.open(build.BUILT / f"{name}.png") as image:
        return image.copy()


def layer(card: str, name: str) -> Image.Image:
    """Where one of a card's top-level groups puts ink."""
    drawing = build.assemble(build.ART / "cards" / f"{card}.svg")
    drawing[0][:] = [group for group in drawing[0] if group.get("id") == name]
    return build.draw(drawing, 1).getchannel("A").point(lambda alpha: 255 * (alpha > 127))


def test_every_card_is_shipped_and_no_two_are_alike() -> None:
    assert {path.stem for path in build.BUILT.glob("cards/*")} == set(CARDS)
    assert len({shipped(f"cards/{card}").tobytes() for card in CARDS}) == len(CARDS)


def test_cards_share_one_outline_with_clear_corners() -> None:
    outline = shipped("cards/back").getchannel("A")
    assert outline.getpixel((0, 0)) == 0
    assert outline.getpixel((123, 190)) == 255
    for card in CARDS:
        image = shipped(f"cards/{card}")
        assert (image.mode, image.size) == ("RGBA", (246, 380))
        assert image.getchannel("A") == outline, card


@pytest.mark.parametrize("mark", "ocebj")
def test_a_suit_mark_fills_its_emoji_without_being_cropped(mark: str) -> None:
    image = shipped(f"suits/{mark}")
    assert (image.mode, image.size) == ("RGBA", (128, 128))
    left, top, right, bottom = image.getbbox() or (0, 0, 0, 0)
    assert min(left, top) > 0 and max(right, bottom) < 128
    assert bottom - top > 110


@pytest.mark.parametrize("card", SUITED)
def test_the_pinta_tells_the_suit(card: str) -> None:
    grey = shipped(f"cards/{card}").convert("L")
    for y in (10, 369):
        edge = grey.crop((10, y, 236, y + 1)).tobytes()
        breaks = sum(pale for pale, _ in groupby(value > 127 for value in edge))
        assert breaks == PINTA[card[-1]]


@pytest.mark.parametrize("suit", PIP)
def test_pips_count_the_rank_and_each_court_holds_one(suit: str) -> None:
    for rank in range(2, 13):
        source = (build.ART / "cards" / f"{rank}{suit}.svg").read_text(encoding="utf-8")
        assert source.count(f'#{PIP[suit]}"') == (rank if rank < 10 else 1)


def test_the_corner_of_an_overlapped_card_names_it() -> None:
    corners = {shipped(f"cards/{card}").crop((14, 14, 56, 120)).tobytes() for card in SUITED}
    assert len(corners) == len(SUITED)


@pytest.mark.parametrize("card", FACES)
def test_the_index_is_large_and_the_picture_keeps_clear_of_it(card: str) -> None:
    indices, picture = layer(card, "indices"), layer(card, "picture")
    _, top, right, bottom = indices.crop((0, 0, 123, 73)).getbbox() or (0, 0, 0, 0)
    assert bottom - top >= 49 and right <= 80
    assert picture.getbbox()
    margin = indices.filter(ImageFilter.BoxBlur(4))
    assert ImageChops.darker(margin, picture).getbbox() is None


def test_sources_use_only_the_flat_inks() -> None:
    palette = (build.ART / "inks.gpl").read_text(encoding="utf-8")
    rows = re.findall(r"^ *(\d+) +(\d+) +(\d+)", palette, re.MULTILINE)
    inks = {bytes(map(int, row)).hex() for row in rows}
    for path in [*build.ART.rglob("*.svg"), build.ART / "costumes.css"]:
        source = path.read_text(encoding="utf-8").lower()
        assert set(re.findall(r"#([0-9a-f]{6})\b", source)) <= inks, path.name
        assert not re.search("gradient|<filter", source), path.name


def test_two_copies_of_a_part_share_no_ids() -> None:
    drawing = build.assemble(build.ART / "cards" / "2b.svg")
    ids = [element.get("id") for element in drawing.iterfind(".//*[@id]")]
    assert len(ids) == len(set(ids))


def test_a_misspelt_part_stops_the_build(tmp_path: Path) -> None:
    root = ElementTree.Element(f"{build.SVG}svg")
    ElementTree.SubElement(root, f"{build.SVG}use", href=f"{build.ART}/parts/coin.svg#con")
    ElementTree.ElementTree(root).write(tmp_path / "card.svg")
    with pytest.raises(ValueError, match="#con"):
        build.assemble(tmp_path / "card.svg")


@pytest.mark.parametrize("source", build.sources(), ids=lambda path: path.stem)
def test_the_shipped_picture_is_what_its_source_draws(source: Path) -> None:
    # Premultiplied and with some slack, since resvg's versions smooth edges differently.
    fresh = build.draw(build.assemble(source)).convert("RGBa")
    with Image.open(build.target(source)) as image:
        difference = ImageChops.difference(fresh, image.convert("RGBa"))
    assert max(difference.tobytes()) <= 32, "run python art/build.py"
