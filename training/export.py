"""Writing what was learned as the Python module that the engine imports."""

import textwrap
from pathlib import Path

import numpy as np

from training.lessons import Array

MODULE = Path(__file__).parents[1] / "engine" / "computers" / "expert" / "learned.py"
_STEPS = 499  # three digits keep the file small, and lose nothing that can be measured
_HEADER = '''"""What the expert has learned. `python -m training` writes this file."""

# ruff: noqa: E501
# fmt: off
'''


def write(layers: list[Array], scales: list[int], tells: Array, odds: Array, path: Path) -> None:
    parts = [_HEADER, _floats("ODDS", odds), _floats("TELLS", tells)]
    for name, layer, scale in zip(("FIRST", "SECOND", "LAST"), layers, scales, strict=True):
        rows = "\n".join(_row(row.astype(float) * scale) for row in layer)
        parts.append(f'{name} = """\n{rows}\n"""\n')
    path.write_text("\n".join(parts), encoding="utf-8")


def _floats(name: str, values: Array) -> str:
    listed = " ".join(f"{value:.3f}," for value in values)
    return f"{name} = (\n{textwrap.indent(textwrap.fill(listed, 96), '    ')}\n)\n"


def _row(weights: Array) -> str:
    step = max(1, int(np.ceil(np.abs(weights).max() / _STEPS)))
    return " ".join(map(str, [step, *np.rint(weights / step).astype(int)]))
