"""`chinchon setup`, as a host meets it at a terminal."""

import shlex
from io import BytesIO

import pytest
from PIL import Image

from bot.transport.permissions import INVITED_WITH, install_link, invite_link
from tests.wire.payloads import APPLICATION, GUILD_INSTALL, TOKEN
from tests.wire.process import CHINCHON
from tests.wire.terminal import setup_on_a_terminal

EDIT = "PATCH", "/applications/@me"


async def test_from_wrong_pastes_to_a_ready_app_and_then_again(discord, tmp_path):
    file, app, secret = tmp_path / ".env", discord.application, "s3cret_-" * 4
    file.write_text('# Año\r\nDISCORD_TOKEN="old\r\nCHINCHON_TIMEZONE=UTC', encoding="utf-16")
    async with setup_on_a_terminal(discord, tmp_path) as host:
        assert "Reset Token" in await host.answer("Paste the token", APPLICATION)
        assert "is the Application ID" in await host.answer("Paste the token", secret)
        assert "is the Client Secret" in await host.answer("Paste the token", "not.the.token")
        assert discord.requests["GET", "/users/@me"] <= 1
        assert "rejected" in await host.answer("Paste the token", f' "Bot {TOKEN}{TOKEN}" ')
        for typed in "what?", "y", "", "YES":
            await host.answer("[Y/n]", typed)
        assert await host.status() == 0
        screen = host.screen

    saved = f"# Año\r\nDISCORD_TOKEN={TOKEN}\r\nCHINCHON_TIMEZONE=UTC\r\n".encode()
    assert (file.read_bytes(), file.stat().st_mode & 0o777) == (saved, 0o600)
    assert list(tmp_path.iterdir()) == [file]
    assert TOKEN not in screen
    assert secret not in screen
    assert invite_link(APPLICATION) in screen
    assert install_link(APPLICATION) in screen
    assert shlex.split(screen.splitlines()[-1]) == [CHINCHON, "run"]
    assert app.default_installs[GUILD_INSTALL] == {
        "scopes": ["applications.commands", "bot"],
        "permissions": str(INVITED_WITH.value),
    }
    assert Image.open(BytesIO(app.icon)).size == (360, 360)
    assert "/play" in app.description

    variables = {"LANG": "es_UY.UTF-8", "DISCORD_TOKEN": "an.older.one"}
    async with setup_on_a_terminal(discord, tmp_path, **variables) as host:
        assert "¿Lo conservas?" in await host.answer("[S/n]", "sí")
        assert await host.status() == 0
        assert "unset DISCORD_TOKEN" in host.screen
    assert (file.read_bytes(), discord.requests[EDIT]) == (saved, 1)
    assert discord.gateway.identified == 0


async def test_only_what_is_agreed_to_is_changed(discord, tmp_path):
    app = discord.application
    app.install_types, app.description = {GUILD_INSTALL}, "Our club's"
    (tmp_path / ".env").write_text("DISCORD_TOKEN=was.reset.since\n")
    async with setup_on_a_terminal(discord, tmp_path, "--language", "en", LANG="es_ES") as host:
        assert "does not work" in await host.answer("Paste the token", TOKEN)
        assert "Add App" in await host.answer("[Y/n]", "y")
        assert "no icon" in await host.answer("[Y/n]", "n")
        assert await host.status() == 0
        assert install_link(APPLICATION) in host.screen
    assert (app.icon, app.description) == (None, "Our club's")


async def test_a_refused_change_still_ends_with_a_bot_that_can_start(discord, tmp_path):
    discord.refusing[EDIT] = 400, 50035, "Invalid Form Body"
    async with setup_on_a_terminal(discord, tmp_path) as host:
        await host.answer("Paste the token", TOKEN)
        for typed in "y", "n", "n":
            await host.answer("[Y/n]", typed)
        assert await host.status() == 0
        assert "The app was not changed" in host.screen
        assert invite_link(APPLICATION) in host.screen
    assert (tmp_path / ".env").read_text() == f"DISCORD_TOKEN={TOKEN}\n"


async def test_keys_that_type_no_text_are_asked_again(discord, tmp_path):
    ctrl_v, not_utf8 = "\x16\x16", "\udcf1"  # a terminal takes the first Ctrl+V as an escape
    async with setup_on_a_terminal(discord, tmp_path, PYTHONIOENCODING="utf-8:strict") as host:
        await host.answer("Paste the token", ctrl_v)
        assert "Try a right-click" in await host.answer("Paste the token", not_utf8)
        assert "not a token" in await host.answer("Paste the token", ctrl_v + TOKEN)
        assert "The token works" in await host.answer("[Y/n]", not_utf8)
        assert "Type y for yes" in await host.answer("[Y/n]", "n")


@pytest.mark.parametrize("saved", ["{}", "DISCORD_TOKEN: {}", 'DISCORD_TOKEN=\n"{}"'])
async def test_a_token_that_was_saved_in_the_wrong_form_is_taken(discord, tmp_path, saved):
    file, kept = tmp_path / ".env", f"# {TOKEN}\nOTHER={TOKEN}\n"
    file.write_text(kept + saved.format(TOKEN))
    async with setup_on_a_terminal(discord, tmp_path) as host:
        await host.answer("Keep it?", "y")
        assert "is saved" in await host.answer("[Y/n]", "n")
    assert file.read_text() == f"{kept}DISCORD_TOKEN={TOKEN}\n"
