"""The colours of the table. The cards bring their own."""

Ink = tuple[int, int, int]

FELT = (27, 94, 69)
FELT_LIGHT = (33, 104, 77)
FELT_LINE = (70, 138, 104)
PLATE = (15, 58, 44)
SHADE = (20, 75, 55)
NIGHT = (22, 24, 20)
WOOD = (84, 48, 28)
WOOD_LIGHT = (122, 74, 42)
WOOD_GRAIN = (92, 54, 31)
WOOD_DARK = (52, 29, 18)
WINE = (122, 24, 38)
WINE_LIGHT = (142, 34, 44)
WINE_DARK = (74, 14, 26)
CREAM = (255, 248, 230)
SAGE = (178, 208, 188)
GOLD = (247, 202, 84)
BRASS = (204, 156, 52)
SILVER = (208, 214, 220)
BRONZE = (218, 150, 98)
CORAL = (255, 150, 130)
LILAC = (222, 190, 255)

MELDS = ((127, 208, 255), (255, 143, 61))
"""Eight cards hold two melds at most. Blue and orange stay apart without red or green."""

SEATS = (
    *((255, 226, 122), (110, 226, 200), (255, 160, 200), (190, 180, 255)),
    *((255, 143, 61), (90, 172, 255), (168, 228, 72), CREAM),
)
"""Each goes with a shape of its own, so that colour never works alone."""

FLAT = (
    *(FELT, FELT_LIGHT, FELT_LINE, PLATE, SHADE, NIGHT, WOOD, WOOD_LIGHT, WOOD_GRAIN, WOOD_DARK),
    *(WINE, WINE_LIGHT, WINE_DARK, CREAM, SAGE, GOLD, BRASS, SILVER, BRONZE, CORAL, LILAC),
    *MELDS,
    *SEATS,
)

EDGES = (
    *((ink, PLATE) for ink in (CREAM, GOLD, CORAL, *SEATS[1:], *MELDS)),
    (CREAM, FELT),
    (GOLD, FELT),
    (CREAM, WOOD),
    (GOLD, NIGHT),
    (GOLD, WINE),
    (CREAM, WINE),
    (FELT_LINE, FELT),
)
"""Inks that often meet. The palette keeps blends of each pair, so that their edges are smooth."""
