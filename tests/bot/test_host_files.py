"""The paths that a host writes, and the files that a backup may and may not replace."""

import os
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path, PureWindowsPath

import pytest

from bot.cli import main
from bot.cli.check import network_warning
from bot.cli.environment import Trouble, load_settings
from bot.cli.lock import sole_use
from data.files import UnusableDatabase, migrate, uri
from tests.bot.test_command_line import add_member, folder, member  # noqa: F401

ROOT = Path(__file__).parents[2]


def install(path, secret, name="Ana"):
    add_member(path, name)
    with closing(sqlite3.connect(path)) as db, db:
        db.execute("INSERT INTO secrets VALUES ('daily', ?)", [secret])


def backup_of(database, file, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setenv("CHINCHON_DATABASE", database)
        assert main(["backup", file]) == 0


def refused(capsys, file):
    before = {path: path.read_bytes() for path in Path().glob("other*") if path.is_file()}
    assert main(["backup", file]) == 1
    assert {path: path.read_bytes() for path in Path().glob("other*") if path.is_file()} == before
    (line,) = capsys.readouterr().err.splitlines()
    return line


@pytest.mark.parametrize("secret", ["theirs", "ours"], ids=["unrelated", "cloned"])
def test_a_backup_never_replaces_another_installations_database(capsys, secret):
    install("games.db", "ours")
    install("other.db", secret)
    Path("link.db").symlink_to("other.db")
    assert "working database" in refused(capsys, "other.db")
    assert "working database" in refused(capsys, "link.db")
    with sole_use(Path("other.db"), ""):
        assert "working database" in refused(capsys, "other.db")


def test_nor_one_that_was_restored_and_has_yet_to_run(capsys, monkeypatch):
    install("games.db", "ours")
    assert main(["backup", "a.db"]) == 0
    with monkeypatch.context() as patch:
        patch.setenv("CHINCHON_DATABASE", "other.db")
        assert main(["restore", "a.db"]) == 0
    Path("other.db.lock").unlink(missing_ok=True)
    assert "working database" in refused(capsys, "other.db")


def test_nor_another_installations_backup(capsys, monkeypatch):
    install("games.db", "ours")
    install("theirs.db", "theirs")
    backup_of("theirs.db", "other.db", monkeypatch)
    assert "another installation" in refused(capsys, "other.db")


@pytest.mark.parametrize("ending", ["-wal", "-shm", "-journal", ".lock"])
def test_nor_the_files_beside_a_database(capsys, ending):
    install("games.db", "ours")
    assert "belongs to the database" in refused(capsys, f"games.db{ending}")


def test_nor_what_is_no_ordinary_file(capsys):
    install("games.db", "ours")
    os.mkfifo("pipe")
    Path("loop").symlink_to("loop")
    assert "not an ordinary file" in refused(capsys, "pipe")
    assert "not an ordinary file" in refused(capsys, "loop")
    assert "could not be written" in refused(capsys, "x" * 300)
    assert Path("pipe").is_fifo()
    assert Path("loop").is_symlink()


def test_a_backup_of_the_first_release_is_restored_and_then_replaced():
    with closing(sqlite3.connect("old.db")) as db:
        db.executescript((ROOT / "tests/data/formats/1.sql").read_text(encoding="utf-8"))
        db.execute("PRAGMA journal_mode = DELETE")
        assert db.execute("SELECT count(*) FROM secrets").fetchone() == (1,)
    assert main(["restore", "old.db"]) == 0
    add_member("games.db", "Later")
    assert main(["backup", "old.db"]) == 0
    with closing(sqlite3.connect("old.db")) as db:
        assert db.execute("SELECT 1 FROM members WHERE name = 'Later'").fetchone()


def test_a_backup_goes_through_a_link_and_into_an_empty_file():
    install("games.db", "ours")
    Path("disk").mkdir()
    Path("latest.db").symlink_to("disk/a.db")
    Path("empty.db").touch()
    for name in "first", "second":
        add_member("games.db", name)
        assert (main(["backup", "latest.db"]), main(["backup", "empty.db"])) == (0, 0)
        assert (member("disk/a.db"), member("empty.db")) == (name, name)
    assert Path("latest.db").is_symlink()


@pytest.fixture
def home(tmp_path, monkeypatch):
    for name in "HOME", "APPDATA":
        monkeypatch.setenv(name, str(tmp_path / "home"))
    return tmp_path / "home"


@pytest.mark.parametrize("start", ["~", "$HOME", "${HOME}", "%APPDATA%"])
def test_a_variable_in_a_path_is_filled_in(home, monkeypatch, start):
    monkeypatch.setenv("CHINCHON_DATABASE", f"{start}/games.db")
    install(home / "games.db", "ours", "then")
    assert main(["backup", f"{start}/copies/a.db"]) == 0
    add_member(home / "games.db", "now")
    assert main(["restore", f"{start}/copies/a.db"]) == 0
    assert (member(home / "copies/a.db"), member(home / "games.db")) == ("then", "then")
    assert list(Path().iterdir()) == [Path("home")]


@pytest.mark.parametrize("path", ["$HOME/games.db", "%UNSET%/games.db", "a$b.db"])
def test_a_database_at_the_literal_path_is_still_found(home, monkeypatch, path):
    install(path, "ours")
    monkeypatch.setenv("CHINCHON_DATABASE", path)
    assert load_settings().database == Path(path)


@pytest.mark.parametrize("name", ["~backup.db", "100%.db", "c$/a$5.db", "$old/a.db"])
def test_a_name_that_only_looks_like_a_variable_is_a_name(name):
    install("games.db", "ours")
    Path("$old").mkdir()
    assert main(["backup", name]) == 0
    assert member(name) == "Ana"


@pytest.mark.parametrize("start", ["$UNSET", "%UNSET%", "~nobody-at-all", "$env:APPDATA"])
def test_a_variable_that_is_not_set_is_named(capsys, monkeypatch, start):
    with pytest.raises(SystemExit, match="2"):
        main(["backup", f"{start}/a.db"])
    assert f"{start} is no" in capsys.readouterr().err
    monkeypatch.setenv("CHINCHON_DATABASE", f"{start}/games.db")
    with pytest.raises(Trouble, match=r"CHINCHON_DATABASE: .* write the path in full"):
        load_settings()
    assert list(Path().iterdir()) == []


@pytest.mark.parametrize("ending", ["db.close()", "os._exit(0)"], ids=["stopped", "killed"])
def test_a_database_on_a_full_disk_is_read_to_its_last_move(ending):
    def python(*lines):
        done = subprocess.run(
            [sys.executable, "-B", "-c", "\n".join(lines)],
            env=os.environ | {"PYTHONPATH": str(ROOT)},
            capture_output=True,
            text=True,
        )
        assert done.returncode == 0, done.stderr
        return done.stdout

    install("games.db", "ours")
    python(
        "import os, sqlite3",
        "db = sqlite3.connect('games.db', isolation_level=None)",
        "db.execute('UPDATE members SET name = ?', ['Last'])",
        ending,
    )
    # No file can grow until the copy's own is opened, which stands for another disk.
    assert python(
        "import resource, sys",
        "from bot.cli import main",
        "most = resource.getrlimit(resource.RLIMIT_FSIZE)",
        "resource.setrlimit(resource.RLIMIT_FSIZE, (0, most[1]))",
        "sys.addaudithook(lambda event, given: event == 'sqlite3.connect'"
        " and str(given[0]).endswith('.partial')"
        " and resource.setrlimit(resource.RLIMIT_FSIZE, most))",
        "sys.exit(main(['backup', 'a.db']))",
    ).startswith("Copied")
    assert member("a.db") == "Last"


def test_an_old_sqlite_is_named_before_anything_is_made(capsys, monkeypatch):
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 34, 1))
    for command in ["check"], ["run"], ["backup", "a.db"], ["restore", "a.db"]:
        assert main(command) == 1
        assert "needs 3.35 or newer" in "".join(capsys.readouterr())
    with pytest.raises(UnusableDatabase, match=r"3\.35"):
        migrate(Path("games.db"))
    assert list(Path().iterdir()) == []


def test_sqlite_takes_the_address_of_a_windows_share(tmp_path):
    install("a b.db", "ours")
    share = PureWindowsPath(f"/{tmp_path}/a b.db")  # two slashes: its first folder is the server
    assert share.drive
    with closing(sqlite3.connect(f"{uri(share)}?mode=ro", uri=True)) as db:
        assert db.execute("SELECT name FROM members").fetchall() == [("Ana",)]
    assert uri(PureWindowsPath(r"C:\a b.db")) == "file:///C:/a%20b.db"


def test_check_warns_of_a_database_on_a_share(capsys, monkeypatch):
    monkeypatch.setenv("CHINCHON_DATABASE", r"\\nas\games\chinchon.db")
    main(["check"])
    assert "on a network share" in capsys.readouterr().out
    assert network_warning(Path(r"\\?\UNC\nas\games\chinchon.db"))
    assert not network_warning(Path(r"\\?\C:\games\chinchon.db"))
    assert not network_warning(Path(r"C:\games\chinchon.db"))
