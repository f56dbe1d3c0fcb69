"""Joining, starting, leaving and closing a table."""

from functools import partial

from bot.actions.playing import open_game
from bot.actions.visit import Visit
from bot.club.verdicts import is_ranked, leaving_loses
from bot.screens.house_rules import lobby_editor
from bot.screens.parts import countdown, lines
from bot.screens.table import confirmation
from bot.tables import lobby, seating
from bot.words.refusal import Refusal
from engine import Rules


async def join(visit: Visit, number: int) -> None:
    table = await visit.change(number, partial(lobby.join, guest=visit.guest))
    await visit.panel(table, fresh=True)


async def start(visit: Visit, number: int) -> None:
    await visit.panel(await visit.change(number, partial(lobby.start, user=visit.user)))


async def offer_rules(visit: Visit, number: int) -> None:
    table = await visit.table(number)
    lobby.need_host(table, visit.user)
    await visit.reply.private(lobby_editor(table, visit.words))


async def set_rules(visit: Visit, number: int, rules: Rules) -> None:
    table = await visit.change(number, partial(lobby.set_rules, user=visit.user, rules=rules))
    await visit.reply.in_place(lobby_editor(table, visit.words))


async def tap_leave(visit: Visit, number: int) -> None:
    table = await visit.table(number)
    seat = seating.seat_at(table, visit.user)
    if table.game and not table.ended:
        question = visit.words("ask-leave" if leaving_loses(table, seat) else "ask-leave-free")
        await visit.reply.private(confirmation(table, "leave", question, visit.words))
    else:
        await leave(visit, number)


async def leave(visit: Visit, number: int) -> None:
    table = await visit.change(number, partial(seating.leave, user=visit.user))
    what: str = table.kind
    if table.game is None:
        what = "lobby"
    elif table.kind == "solo" and not is_ranked(table):
        what = "unranked"
    elif table.public and not leaving_loses(table, table.seat_once_of(visit.user)):
        what = "free"
    await visit.reply.in_place([visit.words(f"left-{what}")])


async def typed_leave(visit: Visit) -> None:
    table = await open_game(visit)
    if table.kind == "solo" and (question := await _doubt(visit)):
        await visit.reply.private(confirmation(table, "leave", question, visit.words))
        return
    if table.kind != "daily" or not table.day:
        await leave(visit, table.id)
        return
    panel = visit.house.panels.release(table.id, visit.user)
    await visit.say("left-daily", when=countdown(visit.house.calendar.closes(table.day)))
    if panel:
        await panel.delete()


async def _doubt(visit: Visit) -> str:
    """A question, if `/leave` may be meant for a table: giving up a solo game cannot be undone."""
    keeper, channel = visit.house.keeper, visit.guest.channel
    if elsewhere := await visit.house.opening.unfinished(visit.user, "table"):
        return visit.words("ask-leave-solo", channel=f"<#{elsewhere.channel}>")
    if await keeper.in_channel(channel) or await keeper.just_ended_in(channel):
        return visit.words("ask-leave-unseated")
    return ""


async def tap_close(visit: Visit, number: int) -> None:
    _need_moderator(visit)
    table = await visit.table(number)
    playing = table.game is not None and table.seat_of(visit.user) is not None
    question = lines(visit.words("ask-close"), visit.words("close-is-leaving") if playing else "")
    await visit.reply.private(confirmation(table, "close", question, visit.words))


async def close(visit: Visit, number: int) -> None:
    _need_moderator(visit)
    await visit.change(number, partial(seating.close_by, user=visit.user))
    await visit.reply.in_place([visit.words("you-closed")])


async def cancel(visit: Visit) -> None:
    await visit.reply.in_place([visit.words("cancelled")])


def _need_moderator(visit: Visit) -> None:
    if not visit.interaction.permissions.manage_messages:
        raise Refusal("moderators-only")
