"""What was learned, to and from the Python module that the engine imports."""

import runpy
import textwrap
from pathlib import Path

import numpy as np

from engine.computers.expert.network import FIRST_SCALE, LATER_SCALE
from training.trainer import Array, Knowledge

MODULE = Path(__file__).parents[1] / "engine" / "computers" / "expert" / "learned.py"
_SCALES = {"FIRST": FIRST_SCALE, "SECOND": LATER_SCALE, "LAST": LATER_SCALE}
_STEPS = 499  # three digits keep the file small, and lose nothing that can be measured
_HEADER = '''"""What the expert has learned. `python -m training` writes this file."""

# ruff: noqa: E501
# fmt: off
'''


def read(path: Path = MODULE) -> Knowledge:
    learned, layers = runpy.run_path(str(path)), []
    for name, scale in _SCALES.items():
        rows = np.loadtxt(learned[name].splitlines())
        layers.append(rows[:, 1:] * rows[:, :1] / scale)
    return Knowledge(layers, np.array(learned["TELLS"]), np.reshape(learned["ODDS"], (-1, 3)))


def write(knowledge: Knowledge, path: Path) -> None:
    parts = [_HEADER, _floats("ODDS", knowledge.odds.ravel()), _floats("TELLS", knowledge.tells)]
    for (name, scale), layer in zip(_SCALES.items(), knowledge.layers, strict=True):
        rows = "\n".join(_row(row.astype(float) * scale) for row in layer)
        parts.append(f'{name} = """\n{rows}\n"""\n')
    path.write_text("\n".join(parts), encoding="utf-8")


def _floats(name: str, values: Array) -> str:
    listed = " ".join(f"{value:.3f}," for value in values)
    return f"{name} = (\n{textwrap.indent(textwrap.fill(listed, 96), '    ')}\n)\n"


def _row(weights: Array) -> str:
    step = max(1, int(np.ceil(np.abs(weights).max() / _STEPS)))
    return " ".join(map(str, [step, *np.rint(weights / step).astype(int)]))
