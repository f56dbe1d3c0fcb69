"""A screen as a Components V2 message."""

from io import BytesIO
from typing import Any, NamedTuple

import discord
from discord import ui

from bot.transport.commands import CommandMentions
from bot.transport.emojis import SuitEmojis
from bot.transport.parts import (
    LONGEST_ALT,
    Button,
    ChannelMenu,
    Choice,
    Document,
    Form,
    Menu,
    Nameless,
    Picture,
    Ping,
    Screen,
    TextField,
    UserMenu,
)

Json = dict[str, Any]
_ROW, _BUTTON, _TEXT, _GALLERY, _FILE = 1, 2, 10, 12, 13
_STYLES = {style.name: style.value for style in discord.ButtonStyle}
_CHANNELS = [discord.ChannelType.text, discord.ChannelType.news]
_PLACES = [*_CHANNELS, discord.ChannelType.voice, discord.ChannelType.forum]


class Rendered(NamedTuple):
    """A screen with its pictures drawn.

    Each attempt to send it needs a view and files of its own: a file that is sent twice is
    empty the second time.
    """

    screen: Screen
    pictures: list[bytes]
    emojis: SuitEmojis
    commands: CommandMentions

    def as_new(self) -> dict[str, Any]:
        view, files = self._build()
        return {"view": view, "files": files} if files else {"view": view}

    def as_edit(self) -> dict[str, Any]:
        view, files = self._build()
        # An edit without content does not get the client's own setting.
        silent = discord.AllowedMentions.none()
        return {"view": view, "attachments": files, "allowed_mentions": silent}

    def _build(self) -> tuple[ui.LayoutView, list[discord.File]]:
        parts: list[Json] = []
        files, pictures = list[discord.File](), iter(self.pictures)
        for part in filter(None, self.screen):
            if isinstance(part, str):
                parts.append({"type": _TEXT, "content": self.commands.in_text(part)})
            elif isinstance(part, Picture):
                name = f"chinchon-{len(parts)}.png"
                files.append(_Upload(BytesIO(next(pictures)), name))
                item = {"media": {"url": f"attachment://{name}"}, "spoiler": part.spoiler}
                alt = {"description": part.alt[:LONGEST_ALT]} if part.alt else {}
                parts.append({"type": _GALLERY, "items": [item | alt]})
            elif isinstance(part, Document):
                files.append(_Upload(BytesIO(part.content), part.name))
                parts.append({"type": _FILE, "file": {"url": f"attachment://{part.name}"}})
            elif isinstance(part, list):
                parts.append(_row(*(_button(each, self.emojis) for each in part)))
            elif not isinstance(part, Nameless):
                parts.append(_row(_menu(part).to_component_dict()))
        return _Written(parts), files


class _Upload(discord.File):
    def close(self) -> None:
        """The library's own ties the buffer to itself, so that only a collection frees it."""


class _Written(ui.LayoutView):
    """Components as Discord takes them: the library's own objects cost a twentieth of a tap."""

    def __init__(self, parts: list[Json]) -> None:
        super().__init__(timeout=None)
        self._parts = parts
        self.stop()  # taps are routed by id, so the library must not keep the view

    def to_components(self) -> list[Json]:
        return self._parts

    def has_components_v2(self) -> bool:
        return any(part["type"] != _ROW for part in self._parts)


def notifying(ping: Ping, emojis: SuitEmojis) -> dict[str, Any]:
    # Plain content, because the push notification of a V2 message is blank.
    view = _Written([_row(*(_button(each, emojis) for each in ping.buttons))])
    users = [discord.Object(user) for user in ping.users]
    only = discord.AllowedMentions(everyone=False, roles=False, users=users)
    return {"content": ping.text, "view": view, "allowed_mentions": only}


def _row(*children: Json) -> Json:
    return {"type": _ROW, "components": [*children]}


def _button(part: Button, emojis: SuitEmojis) -> Json:
    label, identity, style, enabled, suit = part
    written = {
        "type": _BUTTON,
        "label": label,
        "custom_id": identity,
        "style": _STYLES[style],
        "disabled": not enabled,
    }
    return written | {"emoji": emojis.of(suit).to_dict()} if suit else written


def _menu(part: Menu | ChannelMenu | UserMenu) -> ui.Item[Any]:
    if isinstance(part, UserMenu):
        return ui.UserSelect(custom_id=part.id, placeholder=part.placeholder, max_values=part.most)
    if isinstance(part, ChannelMenu):
        return ui.ChannelSelect(
            custom_id=part.id,
            placeholder=part.placeholder,
            channel_types=_CHANNELS if part.most == 1 else _PLACES,
            required=False,
            min_values=0,
            max_values=part.most,
            default_values=[discord.Object(channel) for channel in part.chosen],
        )
    options = [
        discord.SelectOption(
            label=each.label, value=each.value, description=each.description, default=each.chosen
        )
        for each in part.options
    ]
    return ui.Select(custom_id=part.id, placeholder=part.placeholder, options=options)


def modal(form: Form) -> ui.Modal:
    shown = ui.Modal(title=form.title, custom_id=form.id)
    for field in form.fields:
        shown.add_item(ui.Label(text=field.label, component=_input(field)))
    shown.stop()  # like a tap, its answer is routed by id
    return shown


def _input(field: Choice | TextField) -> ui.Item[Any]:
    if isinstance(field, TextField):
        return ui.TextInput(
            custom_id=field.id,
            default=field.value or None,
            placeholder=field.example,
            required=False,
            max_length=field.longest,
        )
    group: ui.CheckboxGroup[Any] | ui.RadioGroup[Any] = (
        ui.CheckboxGroup(
            custom_id=field.id, required=False, min_values=0, max_values=len(field.options)
        )
        if field.several
        else ui.RadioGroup(custom_id=field.id)
    )
    for each in field.options:
        group.add_option(label=each.label, value=each.value, default=each.chosen)
    return group


def component_ids(message: discord.Message) -> set[str | None]:
    rows = (row for row in message.components if isinstance(row, discord.ActionRow))
    return {each.custom_id for row in rows for each in row.children}
