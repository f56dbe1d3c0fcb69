"""The `chinchon` command."""

import argparse
import re
import sys
from collections.abc import Sequence
from importlib.metadata import version
from pathlib import Path

from bot.cli import backup, check, dialogue, run, setup
from bot.cli.environment import Trouble, load_settings
from bot.cli.invocation import install_extra
from bot.cli.report import explained
from bot.settings import expanded
from bot.words.catalogue import LANGUAGES, nearest
from data.files import UnusableDatabase, need_recent_sqlite


def main(argv: Sequence[str] | None = None) -> int:
    for stream in sys.stdout, sys.stderr:
        if hasattr(stream, "reconfigure"):
            stream.reconfigure(errors="replace", line_buffering=True)
    options = _parser().parse_args(argv)
    try:
        if options.command != "check":  # which reports it among its other steps
            need_recent_sqlite()
        match options.command:
            case "setup":
                setup.setup(options.language)
            case "run":
                run.run(load_settings())
            case "demo":
                _demo(options)
            case "check":
                return 0 if check.check(options.channel) else 1
            case "backup":
                backup.backup(load_settings(), options.file)
            case "restore":
                backup.restore(load_settings(), options.file)
    except (Trouble, UnusableDatabase) as trouble:
        print(explained(trouble), file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 0 if options.command in ("run", "demo") else 130
    return 0


def _demo(options: argparse.Namespace) -> None:
    try:
        from bot.cli import demo
    except ImportError as error:
        raise Trouble(f"The demo needs {error.name}. To add it: {install_extra('demo')}") from None
    demo.demo(options.language, options.port, open_browser=not options.no_browser)


def _channel(text: str) -> int:
    """An id, a mention, or a link to a channel or to one of its messages."""
    link = r"(?:https?://)?(?:\w+\.)?discord(?:app)?\.com/channels/[^/]+/([0-9]+)(?:/[0-9]*)*"
    found = re.fullmatch(rf"#?([0-9]+)|{link}", text.strip().strip("<>\"'"), re.IGNORECASE)
    channel = int(found[1] or found[2]) if found else 0
    if not 0 < channel < 2**63:
        raise argparse.ArgumentTypeError(
            "give a channel's id or link: right-click the channel in Discord, then Copy Link"
        )
    return channel


def _file(text: str) -> Path:
    try:
        return expanded(Path(text))
    except ValueError as error:
        raise argparse.ArgumentTypeError(str(error)) from None


def _language(text: str) -> str:
    code = text.strip().lower().replace("_", "-")
    exact = next((known for known in LANGUAGES if known.lower() == code), None)
    if exact is None and nearest(code).partition("-")[0] != code.partition("-")[0]:
        raise argparse.ArgumentTypeError(f"choose one of {', '.join(LANGUAGES)}")
    return exact or nearest(code)


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="chinchon",
        description="A Discord bot that hosts Chinchón, the Spanish rummy.",
        epilog="Settings come from DISCORD_TOKEN and CHINCHON_* variables, or a .env file here.",
    )
    parser.add_argument("--version", action="version", version=f"chinchon {version('chinchon')}")
    commands = parser.add_subparsers(dest="command", required=True)

    def command(name: str, does: str) -> argparse.ArgumentParser:
        return commands.add_parser(name, help=does, description=does)

    command("setup", "take the bot's token and prepare its application, step by step").add_argument(
        "--language",
        type=lambda text: re.split("[-_]", text.strip().lower())[0],
        choices=dialogue.LANGUAGES,
        help="default: the system's",
    )
    command("run", "host games on Discord (needs DISCORD_TOKEN)")
    demo = command("demo", "play in a browser, offline and without a token")
    demo.add_argument("--language", type=_language, default="en", help=", ".join(LANGUAGES))
    demo.add_argument("--port", type=int, help="the port on 127.0.0.1 (default: a free one)")
    demo.add_argument("--no-browser", action="store_true", help="only print the address")
    command("check", "say what is wrong with the set-up, and how to mend it").add_argument(
        "--channel",
        type=_channel,
        metavar="ID",
        help="also post, change and delete a sample table there (the channel's id or link)",
    )
    command("backup", "copy the database, even while the bot runs").add_argument("file", type=_file)
    command("restore", "put a backup in the database's place").add_argument("file", type=_file)
    return parser
