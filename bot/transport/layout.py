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
        view, files, pictures = ui.LayoutView(timeout=None), [], iter(self.pictures)
        for part in filter(None, self.screen):
            if isinstance(part, str):
                view.add_item(ui.TextDisplay(self.commands.in_text(part)))
            elif isinstance(part, Picture):
                name = f"chinchon-{len(view.children)}.png"
                files.append(discord.File(BytesIO(next(pictures)), name))
                alt = part.alt[:LONGEST_ALT] or None
                item = discord.MediaGalleryItem(
                    f"attachment://{name}", description=alt, spoiler=part.spoiler
                )
                view.add_item(ui.MediaGallery(item))
            elif isinstance(part, Document):
                files.append(discord.File(BytesIO(part.content), part.name))
                view.add_item(ui.File(f"attachment://{part.name}"))
            elif isinstance(part, list):
                view.add_item(ui.ActionRow(*(button(each, self.emojis) for each in part)))
            elif not isinstance(part, Nameless):
                view.add_item(ui.ActionRow(_menu(part)))
        view.stop()  # taps are routed by id, so the library must not keep the view
        return view, files


def notifying(ping: Ping, emojis: SuitEmojis) -> dict[str, Any]:
    # Plain content, because the push notification of a V2 message is blank.
    view = ui.View(timeout=None)
    for each in ping.buttons:
        view.add_item(button(each, emojis))
    view.stop()
    users = [discord.Object(user) for user in ping.users]
    only = discord.AllowedMentions(everyone=False, roles=False, users=users)
    return {"content": ping.text, "view": view, "allowed_mentions": only}


def button(part: Button, emojis: SuitEmojis) -> ui.Button[Any]:
    return ui.Button(
        label=part.label,
        custom_id=part.id,
        style=discord.ButtonStyle[part.style],
        disabled=not part.enabled,
        emoji=emojis.of(part.suit) if part.suit else None,
    )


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
