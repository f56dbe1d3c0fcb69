"""What `chinchon setup` does without Discord, and the commands that are given for pasting."""

import io
import os
import re
import shlex
import sys
from importlib.resources import files
from pathlib import Path, PureWindowsPath

import pytest

from bot.cli import main
from bot.cli.environment import env_text, load_settings
from bot.cli.invocation import chinchon, install_extra, pasteable
from bot.cli.token_file import save_token
from tests.bot.test_command_line import ENCODINGS, folder  # noqa: F401


@pytest.mark.parametrize(("language", "said"), [("en", "a terminal"), ("es-419", "una terminal")])
def test_without_a_terminal_setup_says_what_to_do(capsys, monkeypatch, language, said):
    monkeypatch.setattr(sys, "stdin", io.StringIO())
    assert main(["setup", "--language", language]) == 1
    told = capsys.readouterr().err
    assert all(part in told for part in (said, "DISCORD_TOKEN=", "chinchon run"))
    assert f"chinchon setup --language {language[:2]}" in told
    assert list(Path().iterdir()) == []


def test_both_languages_have_the_same_messages_and_values():
    english, spanish = (
        re.findall(
            r"(?m)^[\w-]+ =|\$\w+", (files("bot.cli") / "setup_words" / name).read_text("utf-8")
        )
        for name in ("en.ftl", "es.ftl")
    )
    assert english == spanish


@pytest.mark.parametrize("encoding", ENCODINGS)
def test_the_token_replaces_every_older_one_and_nothing_else(encoding):
    kept = "#DISCORD_TOKEN=mío\r\nOTHER=C:\\new\r\n"
    Path("real").write_bytes(f"set discord_token = a\r\n{kept}DISCORD_TOKEN=b".encode(encoding))
    Path(".env").symlink_to("real")
    assert save_token(env_text(), "c.d.e")
    assert Path("real").read_bytes() == f"DISCORD_TOKEN=c.d.e\r\n{kept}".encode()
    assert load_settings().token.get_secret_value() == "c.d.e"


def test_a_write_that_fails_leaves_the_old_file(monkeypatch):
    def full(_):
        raise OSError(28, "No space left on device")

    Path(".env").write_text("DISCORD_TOKEN=old\n")
    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(OSError, match="No space"):
        save_token(env_text(), "new")
    assert {f.name: f.read_text() for f in Path().iterdir()} == {".env": "DISCORD_TOKEN=old\n"}


def test_the_command_is_named_as_it_can_be_typed_here(tmp_path, monkeypatch):
    script = tmp_path / "my bot/bin/chinchon"
    script.parent.mkdir(parents=True)
    script.touch(mode=0o700)
    monkeypatch.setattr(sys, "argv", [str(script)])
    assert chinchon("run") == "'my bot/bin/chinchon' run"
    monkeypatch.chdir(script.parent)
    assert shlex.split(chinchon("run")) == [str(script), "run"]
    monkeypatch.setenv("PATH", str(script.parent))
    assert chinchon("run") == "chinchon run"


def test_the_demo_is_installed_by_this_python():
    python, *words = shlex.split(install_extra("demo"))
    assert [python, *words[:3]] == [sys.executable, "-m", "pip", "install"]
    assert any(word.startswith("simcord") for word in words)
    assert not any(word.startswith("pillow") for word in words)


def test_a_windows_command_never_begins_with_a_quote():
    assert pasteable(PureWindowsPath(r"C:\Ana B\py.exe"), "a<3") == r'C:\"Ana B"\py.exe "a<3"'
    assert pasteable(PureWindowsPath(r"my bot\chinchon"), "run") == r'.\"my bot"\chinchon run'
