"""Rebuild the card faces, the suit marks and the deck sheet: ``python art/build.py``.

Each file in ``cards/`` and ``suits/`` becomes the PNG of the same name under ``render/art/``.
They place shared drawings with ``<use href="../parts/coin.svg#coin">``, and a class on that
element, such as ``coat-red``, recolours the drawing through ``costumes.css``.

Paint only with the flat colours of ``inks.gpl`` (a palette for Inkscape or GIMP): the bot's
pictures share one 256-colour palette, where a gradient would band.
"""

import io
from pathlib import Path
from xml.etree import ElementTree

import resvg_py
from PIL import Image

ART = Path(__file__).resolve().parent
BUILT = ART.parent / "render" / "art"
FONT = ART.parent / "render" / "fonts" / "NotoSerif-Bold.ttf"
SHEET = ART.parent / "docs" / "images" / "deck.png"

SVG = "{http://www.w3.org/2000/svg}"
XLINK_HREF = "{http://www.w3.org/1999/xlink}href"
OVERSAMPLE = 3  # hides the seams where a clipped shadow meets its outline
FELT = "#17603C"
SHEET_ROWS = [
    [*(f"{rank}{suit}" for rank in range(1, 13)), extra]
    for suit, extra in zip("oceb", ("j1", "j2", "back", "back"), strict=True)
]


def sources() -> list[Path]:
    """Every drawing that has a PNG of its own."""
    return sorted([*ART.glob("cards/*.svg"), *ART.glob("suits/*.svg")])


def target(source: Path) -> Path:
    """Where the PNG of a drawing is shipped."""
    return BUILT / source.relative_to(ART).with_suffix(".png")


def assemble(source: Path) -> ElementTree.Element:
    """Read a drawing and paste in the parts that it uses, since resvg opens no other files."""
    root = ElementTree.parse(source).getroot()
    for copy, use in enumerate(list(root.iter(f"{SVG}use"))):
        link = "href" if "href" in use.attrib else XLINK_HREF  # Inkscape writes the latter
        file, _, name = use.attrib[link].partition("#")
        if not file:
            continue
        part = assemble(source.parent / file).find(f".//*[@id='{name}']")
        if part is None:
            raise ValueError(f"{source.name} uses #{name}, which is not in {file}")
        del use.attrib[link]
        offset = f"translate({use.attrib.pop('x', '0')} {use.attrib.pop('y', '0')})"
        use.set("transform", f"{use.get('transform', '')} {offset}")
        use.tag = f"{SVG}g"
        use.append(with_own_ids(part, f"copy{copy}-"))
    return root


def with_own_ids(part: ElementTree.Element, prefix: str) -> ElementTree.Element:
    """Rename a part's ids, or its clones would point into an earlier copy in other colours."""
    for element in part.iter():
        for key, value in element.items():
            if key == "id":
                element.set(key, prefix + value)
            elif key in ("href", XLINK_HREF):
                element.set(key, value.replace("#", f"#{prefix}"))
            else:
                element.set(key, value.replace("url(#", f"url(#{prefix}"))
    return part


def draw(drawing: ElementTree.Element, oversample: int = OVERSAMPLE) -> Image.Image:
    """Rasterise an assembled drawing at the size that it declares."""
    png = resvg_py.svg_to_bytes(
        svg_string=ElementTree.tostring(drawing, encoding="unicode"),
        style_sheet=(ART / "costumes.css").read_text(encoding="utf-8"),
        font_files=[str(FONT)],
        skip_system_fonts=True,
        zoom=oversample,
    )
    # A box filter, because Lanczos rings, and its halos are colours outside the inks.
    return Image.open(io.BytesIO(png)).convert("RGBA").reduce(oversample)


def sheet(cards: dict[str, Image.Image], gap: int = 14) -> Image.Image:
    """Lay the whole deck on felt, one suit to a row."""
    across, down = (side + gap for side in cards["back"].size)
    size = (len(SHEET_ROWS[0]) * across + 3 * gap, len(SHEET_ROWS) * down + 3 * gap)
    page = Image.new("RGB", size, FELT)
    for y, row in enumerate(SHEET_ROWS):
        for x, name in enumerate(row):
            page.paste(cards[name], (2 * gap + x * across, 2 * gap + y * down), cards[name])
    return page.quantize(method=Image.Quantize.MAXCOVERAGE, kmeans=2, dither=Image.Dither.NONE)


def main() -> None:
    images = {source: draw(assemble(source)) for source in sources()}
    for source, image in images.items():
        target(source).parent.mkdir(parents=True, exist_ok=True)
        image.save(target(source), optimize=True)
    SHEET.parent.mkdir(parents=True, exist_ok=True)
    sheet({source.stem: image for source, image in images.items()}).save(SHEET, optimize=True)
    print(f"Drew {len(images)} pictures and {SHEET.name}")


if __name__ == "__main__":
    main()
