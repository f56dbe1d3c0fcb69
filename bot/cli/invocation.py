"""Commands for the host to paste, written as they work for this install and in this folder."""

import os
import re
import shlex
import shutil
import sys
import sysconfig
from importlib.metadata import requires
from importlib.util import find_spec
from pathlib import Path, PurePath, PureWindowsPath


def chinchon(*arguments: str) -> str:
    script = Path(sys.argv[0])
    if script.stem != "chinchon":
        script = Path(sysconfig.get_path("scripts"), "chinchon")
    found = shutil.which("chinchon")
    # Windows' launcher leaves .exe out of the program's name.
    if found and Path(found).resolve().with_suffix("") == script.resolve().with_suffix(""):
        return pasteable(PurePath("chinchon"), *arguments)
    return pasteable(_from_here(script), *arguments)


def install_extra(extra: str) -> str:
    """Names the extra's own packages, which needs neither the project's folder nor its wheel."""
    listed = (each.partition(";") for each in requires("chinchon") or ())
    wanted = [name.strip() for name, _, when in listed if re.search(f"['\"]{extra}['\"]", when)]
    if Path("constraints.txt").is_file():
        wanted = ["-c", "constraints.txt", *wanted]
    python = _from_here(Path(sys.executable))
    if not find_spec("pip") and shutil.which("uv"):
        return pasteable(PurePath("uv"), "pip", "install", "--python", str(python), *wanted)
    return pasteable(python, "-m", "pip", "install", *wanted)


def pasteable(program: PurePath, *arguments: str) -> str:
    if not isinstance(program, PureWindowsPath):
        return shlex.join([str(program), *arguments])
    # Folder by folder, since PowerShell takes a line that begins with a quote for mere text.
    path = "\\".join(map(_for_windows, str(program).split("\\")))
    return " ".join([f".\\{path}" if path.startswith('"') else path, *map(_for_windows, arguments)])


def _for_windows(word: str) -> str:
    return word if re.fullmatch(r"[\w.:\\-]*", word) else f'"{word}"'


def _from_here(program: Path) -> Path:
    # Links are not followed: a venv's Python is a link to one that lacks its packages.
    program = Path(os.path.abspath(program))
    return program.relative_to(Path.cwd()) if Path.cwd() in program.parent.parents else program
