"""Starting a game, of any kind, and playing it again."""

from dataclasses import replace

from bot.actions.seats import join
from bot.actions.visit import Visit
from bot.screens import house_rules
from bot.screens.controls import Focus
from bot.screens.parts import countdown
from bot.screens.table import pointer
from bot.tables.opening import Opened, table_for
from bot.words.refusal import Refusal
from data.guilds import GuildSettings
from data.table import Table
from engine import Rules


async def play(
    visit: Visit, size: int = 4, level: str | None = None, turn_time: int | None = None
) -> None:
    defaults = await visit.allowed_here()
    terms = size, level or defaults.level, turn_time or defaults.turn_time, defaults.rules
    opened = await _open_table(visit, defaults, *terms)
    if not opened.new:
        await _point_to(visit, opened.table)


async def solo(visit: Visit, level: str | None = None) -> None:
    defaults = await visit.allowed_here()
    table, new = await visit.house.opening.solo(
        visit.guest, level or defaults.level, defaults.rules
    )
    if not new and level not in (None, table.level):
        await new_game(visit, table.id, level or table.level)
    else:
        await visit.panel(table, _resumed(visit, new), fresh=True)


async def daily(visit: Visit) -> None:
    await visit.allowed_here(podium_too=True)
    calendar = visit.house.calendar
    table, _ = await visit.house.opening.ranked(visit.guest)
    note = ""
    if table.day and table.day < calendar.today():
        note = visit.words("daily-yesterdays", when=countdown(calendar.closes(table.day)))
    await visit.panel(table, Focus(note=note), fresh=True)


async def again(visit: Visit, number: int) -> None:
    old, opening = await visit.table(number), visit.house.opening
    defaults = await visit.allowed_here(podium_too=bool(old.day))
    if old.public:
        turn_time = old.turn_time or defaults.turn_time
        table, new = await _open_table(visit, defaults, old.size, old.level, turn_time, old.rules)
        if not new and table.status == "lobby":
            await join(visit, table.id)
        elif not new:
            await _point_to(visit, table)
    elif old.day:
        await visit.panel((await opening.practice(visit.guest, old.day)).table, fresh=True)
    else:
        table, new = await opening.solo(visit.guest, old.level, old.rules)
        await visit.panel(table, _resumed(visit, new), fresh=True)


async def new_game(visit: Visit, number: int, level: str, rules: Rules | None = None) -> None:
    """Offer the choices for a new solo game, in the panel's place."""
    old = await visit.table(number)
    screen = house_rules.new_game(old, level, rules or old.rules, visit.words)
    panel = visit.house.panels.release(number, visit.user)
    await visit.reply.in_place(screen)
    if panel and panel.message != visit.reply.private_source:
        await panel.delete()


async def deal(visit: Visit, instead_of: int, level: str, rules: Rules) -> None:
    await visit.allowed_here()
    table, new = await visit.house.opening.solo(visit.guest, level, rules, instead_of)
    await visit.panel(table, _resumed(visit, new or table.step == 0))


async def _open_table(
    visit: Visit, defaults: GuildSettings, size: int, level: str, turn_time: int, rules: Rules
) -> Opened:
    visit.need_server()
    if lacking := visit.lacking():
        raise Refusal("permission-missing", names=lacking)
    if getattr(visit.interaction.channel, "locked", False):
        raise Refusal("thread-locked")
    wanted = replace(
        table_for(visit.guest, "table", rules, level),
        size=size,
        turn_time=turn_time,
        language=defaults.language or visit.words.language,
    )
    opened = await visit.house.opening.public(wanted)
    if opened.new and not await visit.house.public.announce(visit.reply, opened.table):
        await visit.panel(opened.table, fresh=True)
    return opened


async def _point_to(visit: Visit, table: Table) -> None:
    visit.house.public.permitted(table, allowed=True)
    seated = table.seat_of(visit.user) is not None
    moderator = visit.interaction.permissions.manage_messages
    await visit.reply.private(pointer(table, visit.words, seated=seated, moderator=moderator))


def _resumed(visit: Visit, new: bool) -> Focus:
    return Focus(note="" if new else visit.words("solo-resumed"))
