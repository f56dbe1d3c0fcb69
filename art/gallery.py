"""Every picture, full size and at a phone's width: python -m art.gallery

Writes `gallery/`, and refreshes the README's screens in `docs/images/`.
"""

from io import BytesIO
from pathlib import Path

from PIL import Image

import render
from render.samples import gallery

ROOT = Path(__file__).resolve().parent.parent
PHONE = 360
README_SCREENS = ("panel", "table", "showdown", "chinchon", "standings", "board")


def at_phone_width(png: bytes) -> Image.Image:
    picture = Image.open(BytesIO(png)).convert("RGB")
    return picture.resize(
        (PHONE, picture.height * PHONE // picture.width), Image.Resampling.LANCZOS
    )


def main() -> None:
    folder, screens = ROOT / "gallery", ROOT / "docs" / "images"
    folder.mkdir(exist_ok=True)
    screens.mkdir(parents=True, exist_ok=True)
    for name, scene in gallery().items():
        png = render.draw(scene)
        (folder / f"{name}.png").write_bytes(png)
        at_phone_width(png).save(folder / f"{name}-360.png")
        if name in README_SCREENS:
            (screens / f"{name}.png").write_bytes(png)
    print(f"Wrote the pictures to {folder}")


if __name__ == "__main__":
    main()
