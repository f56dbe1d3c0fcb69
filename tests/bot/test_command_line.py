"""Settings, and the commands that need no Discord."""

import os
import socket
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from bot.cli import _parser, main
from bot.cli.environment import NAMES, Trouble, load_settings
from bot.cli.lock import sole_use
from data.files import migrate

CLEAN = "DISCORD_TOKEN=abc.def\nCHINCHON_TIMEZONE=Europe/Madrid\nCHINCHON_METRICS_PORT=9100\n"
ENCODINGS = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252")
EXAMPLE = Path(__file__).parents[2] / ".env.example"


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in [name for name in os.environ if name.upper().startswith(("CHINCHON_", "DISCORD_"))]:
        monkeypatch.delenv(name)
    monkeypatch.setenv("CHINCHON_DATABASE", "games.db")


def settings_from(content):
    Path(".env").write_bytes(content if isinstance(content, bytes) else content.encode())
    return load_settings()


def add_member(path, name):
    migrate(Path(path))
    with closing(sqlite3.connect(path)) as db, db:
        db.execute("INSERT OR REPLACE INTO members (guild, user, name) VALUES (1, 1, ?)", [name])


def member(path):
    with closing(sqlite3.connect(path)) as db:
        return db.execute("SELECT name FROM members").fetchone()[0]


@pytest.mark.parametrize(
    "saved",
    [
        *(
            CLEAN.replace("\n", "\r\n").encode(e)
            for e in ("utf-8-sig", "utf-16", "utf-16-le", "utf-16-be")
        ),
        ("# configuración\n" + CLEAN).encode("cp1252"),
        CLEAN.replace("\n", "\r"),
        CLEAN.replace("=", ' = "').replace("\n", '"  \n\n'),
        CLEAN.replace("=", "='").replace("\n", "'\n"),
        CLEAN.replace("=", "=“").replace("\n", "”\n"),
        CLEAN.replace("\n", "  # a note\n"),
        "export " + CLEAN.replace("\nC", "\n  SET C"),
        CLEAN.lower(),
        CLEAN.replace("abc", "Bot abc"),
        CLEAN + "CHINCHON_LOG_FORMAT=\nOTHER_PROGRAM=1",
    ],
)
def test_an_env_file_as_people_save_it_reads_as_the_clean_one(saved):
    assert settings_from(saved) == settings_from(CLEAN)
    assert load_settings().token.get_secret_value() == "abc.def"


@pytest.mark.parametrize("encoding", ENCODINGS)
@pytest.mark.parametrize("name", ["ñ", "José", "Muñoz", "Ángel€", "ÁÉÍÓÚ", "João Müller"])
def test_accents_in_a_path_survive_in_a_file_of_any_length(monkeypatch, encoding, name):
    monkeypatch.delenv("CHINCHON_DATABASE")
    for before in "", "# Configuración\r\n", EXAMPLE.read_text():
        for path in name, rf"C:\Users\{name}\c.db":
            for end in "", "\r\n", " \r\n":
                saved = f"{before}CHINCHON_DATABASE={path}{end}".encode(encoding)
                assert settings_from(saved).database == Path(path)


@pytest.mark.parametrize("encoding", ENCODINGS)
@pytest.mark.parametrize("text", ["", "\r\n", "#"])
def test_an_empty_file_sets_nothing(encoding, text):
    unset = load_settings()
    assert settings_from(text.encode(encoding)) == unset


@pytest.mark.parametrize("saved", [b"DISCORD_TOKEN=\x81\x8d\x90", b"\x89PNG\r\n\x1a\n\0\0"])
def test_a_file_that_is_not_text_is_refused(saved):
    with pytest.raises(Trouble, match="save the file as UTF-8"):
        settings_from(saved)


@pytest.mark.parametrize("end", [b"", b"\n"])
def test_a_file_in_two_encodings_is_refused_without_blaming_a_line(end):
    with pytest.raises(Trouble, match=r"^\.env has unreadable letters"):
        settings_from(f"{CLEAN}# Ángel\n".encode() + "# año".encode("cp1252") + end)


def test_a_windows_path_keeps_its_backslashes(monkeypatch):
    monkeypatch.delenv("CHINCHON_DATABASE")
    assert settings_from(r'CHINCHON_DATABASE="C:\new\table.db"').database == Path(
        r"C:\new\table.db"
    )


def test_the_environment_wins_over_the_file():
    assert settings_from("CHINCHON_DATABASE=other.db").database == Path("games.db")


@pytest.mark.parametrize(
    ("line", "said"),
    [
        ("CHINCHON_TIMEZONE=Madird", "CHINCHON_TIMEZONE: 'Madird' is not a time zone"),
        ("CHINCHON_METRICS_PORT=many", "CHINCHON_METRICS_PORT: write a whole number"),
        ("CHINCHON_METRICS_PORT=70000", "from 1 to 65535"),
        ("CHINCHON_METRICS_HOST=127.0.0.1:9100", "CHINCHON_METRICS_HOST: write only an address"),
        ("CHINCHON_METRICS_HOST=a..b", "CHINCHON_METRICS_HOST: write only an address"),
        ("CHINCHON_DAILY_SECRET=hush", "CHINCHON_DAILY_SECRET: make it 16 characters"),
        ("CHINCHON_TURN_CLOCK=maybe", "write true or false"),
        ("CHINCHON_TAP_LIMIT=maybe", "write true or false"),
        ("CHINCHON_LOG_FORMAT=xml", "write plain or json"),
        ("CHINCHON_LOG_LEVEL=loud", "write debug, info"),
        ("CHINCHON_API_URL=hush", "begins with http://"),
        ("CHINCHON_GATEWAY_URL=http://hush", "begins with ws://"),
        ("CHINCHON_TIME_ZONE=UTC", "did you mean CHINCHON_TIMEZONE?"),
        ("CHINCHON_TOKEN=hush", "did you mean DISCORD_TOKEN?"),
        ("DISCORD_TOKEN=hush hush", "DISCORD_TOKEN"),
        ("A=1\n\nhush", "line 3"),
        ('DISCORD_TOKEN="hush', "line 1"),
    ],
)
def test_a_wrong_setting_gets_one_line_that_names_it_and_no_secret(line, said):
    with pytest.raises(Trouble) as trouble:
        settings_from(line)
    assert said in str(trouble.value)
    assert "\n" not in str(trouble.value)
    assert "hush" not in str(trouble.value)


def test_the_example_is_valid_and_names_every_setting():
    assert settings_from(EXAMPLE.read_bytes()).token is None
    assert [name for name in NAMES if f"{name}=" not in EXAMPLE.read_text()] == []


def test_run_without_a_token_says_what_to_do_in_one_line(capsys):
    assert main(["run"]) == 1
    (line,) = capsys.readouterr().err.splitlines()
    assert line.startswith("DISCORD_TOKEN is not set")
    assert line.endswith("chinchon setup")


@pytest.mark.parametrize(("option", "said"), [("--help", "restore"), ("--version", "chinchon 0.")])
def test_help_and_version(capsys, option, said):
    with pytest.raises(SystemExit, match="0"):
        main([option])
    assert said in capsys.readouterr().out


def test_check_passes_without_a_token_and_fails_on_damage(capsys):
    assert main(["check"]) == 0
    assert "CHINCHON_TIMEZONE" in capsys.readouterr().out
    assert not Path("games.db").exists()
    Path("games.db").write_text("not a database " * 20)
    assert main(["check"]) == 1
    assert "chinchon restore" in capsys.readouterr().out


@pytest.mark.parametrize(
    "pasted",
    [
        *("456", " 456 ", "<#456>", "#456", "'456'", "https://discord.com/channels/123/456"),
        *("https://ptb.discord.com/channels/123/456/789", "<discordapp.com/channels/123/456/>"),
    ],
)
def test_a_channel_is_read_as_it_is_pasted(pasted):
    assert _parser().parse_args(["check", "--channel", pasted]).channel == 456


@pytest.mark.parametrize(
    "pasted", ["", "0", "#general", "<@456>", "9" * 20, "https://discord.com/channels/123"]
)
def test_what_is_no_channel_says_how_to_copy_one(capsys, pasted):
    with pytest.raises(SystemExit, match="2"):
        main(["check", "--channel", pasted])
    assert "Copy Link" in capsys.readouterr().err


def test_a_channel_that_was_not_tried_does_not_pass(capsys):
    assert main(["check", "--channel", "456"]) == 1
    assert "FAIL  The channel was not tried. DISCORD_TOKEN" in capsys.readouterr().out


def test_check_names_a_data_folder_that_cannot_be_made(capsys, monkeypatch):
    Path("file").touch()
    monkeypatch.setenv("CHINCHON_DATABASE", "file/games.db")
    assert main(["check"]) == 1
    assert "cannot be written" in capsys.readouterr().out


def test_check_fails_while_another_program_has_the_metrics_port(capsys, monkeypatch):
    with socket.create_server(("127.0.0.1", 0)) as other:
        monkeypatch.setenv("CHINCHON_METRICS_PORT", str(other.getsockname()[1]))
        assert main(["check"]) == 1
    assert "is taken by another program" in capsys.readouterr().out
    assert main(["check"]) == 0


def test_restore_keeps_what_it_replaces():
    add_member("games.db", "then")
    assert main(["backup", "copies/a.db"]) == 0
    add_member("games.db", "now")
    assert main(["restore", "copies/a.db"]) == 0
    (kept,) = Path().glob("games.db.replaced.*[0-9]")
    assert (member("games.db"), member(kept)) == ("then", "now")


@pytest.mark.parametrize("there", [None, "ruined"])
def test_restore_works_where_the_database_is_missing_or_ruined(there):
    add_member("a.db", "then")
    if there:
        Path("games.db").write_text(there)
        Path("games.db-wal").write_text(there)
    assert main(["restore", "a.db"]) == 0
    assert member("games.db") == "then"


@pytest.mark.parametrize("command", ["backup", "restore"])
@pytest.mark.parametrize("file", ["notes.txt", "games.db", "."])
def test_a_wrong_file_is_refused_and_nothing_is_lost(capsys, command, file):
    add_member("games.db", "now")
    Path("notes.txt").write_text("my notes " * 20)
    assert main([command, file]) == 1
    assert len(capsys.readouterr().err.splitlines()) == 1
    assert (member("games.db"), Path("notes.txt").read_text()) == ("now", "my notes " * 20)


def test_restore_refuses_an_empty_file_and_a_running_bot(capsys):
    add_member("a.db", "then")
    Path("empty.db").touch()
    assert main(["restore", "empty.db"]) == 1
    with sole_use(Path("games.db"), ""):
        assert main(["restore", "a.db"]) == 1
    assert "already running" in capsys.readouterr().err
    assert not Path("games.db").exists()
