"""Joining and starting a lobby, and all that its host can change."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Any

from bot.club.calendar import HOUR
from bot.club.cooldowns import Cooldowns, Limit
from bot.club.servers import Servers
from bot.live.messages import LiveMessages
from bot.live.panels import Face, Panels
from bot.live.request import Request
from bot.lobbies import screens
from bot.lobbies.finding import Finding
from bot.lobbies.screens import lobby_rules, options
from bot.tables import buttons, lobby, seating
from bot.tables.actions.answers import Answers
from bot.tables.deadlines import SLOW_LOBBY_TIME
from bot.tables.delivery.threads import Threads
from bot.tables.evenings import Evenings, removal
from bot.tables.latecomers import offers_seat
from bot.tables.occasions import key_of
from bot.tables.screens.controls import Focus
from bot.tables.screens.house_rules import form, with_answers
from bot.tables.store import TableStore
from bot.transport.parts import Ping, lines, mentions
from bot.words.catalogue import Words, words_in
from bot.words.names import bold
from bot.words.refusal import Refusal
from data.model.game import GameRecord, Table
from data.model.table import FULL_TABLE, Lobby
from engine import Rules

INVITATIONS_AN_HOUR = 15


@dataclass(frozen=True)
class Lobbies:
    tables: TableStore
    servers: Servers
    answers: Answers
    messages: LiveMessages
    threads: Threads
    cooldowns: Cooldowns
    panels: Panels
    evenings: Evenings
    finding: Finding

    def follow(self, table: Table) -> None:
        self.panels.follow(("options", table.id))

    @buttons.JOIN.action
    async def join(self, request: Request, number: int) -> None:
        table, words = await self.tables.get(number), request.words
        offered = isinstance(table, GameRecord) and offers_seat(table)
        wins = await self.evenings.admit(table, request.user)
        if offered and not table.has_place_for(request.user):
            await request.reply.private([words("dealt-with-a-seat"), [buttons.SEAT(words, number)]])
        else:
            join = partial(lobby.join, caller=request.caller, wins=wins)
            table, note = await self.may_deal(request, number, join)
            if table.guild and table.channel != request.caller.channel:
                note = note or words("table-is-in", channel=f"<#{table.channel}>")
            await self.answers.panel(request, table, Focus(note), fresh=True)
            await self.finding.answered(request.caller)

    @buttons.START.action
    async def start(self, request: Request, number: int) -> None:
        start = partial(lobby.start, user=request.user, now=self.tables.now())
        table, note = await self.may_deal(request, number, start)
        await self.answers.panel(request, table, Focus(note))

    @buttons.HOLD.action
    async def hold(self, request: Request, number: int) -> None:
        await self.answers.change(request, number, lobby.hold)

    async def may_deal(
        self, request: Request, number: int, edit: Callable[[Table], Table]
    ) -> tuple[Table, str]:
        """A slow game moves to a thread as it is dealt, to block no channel. The note says so."""
        table, note = await self.tables.get(number), ""
        if not (table.terms.slow and table.status == "lobby" and table.parent is None):
            table = await self.tables.change(number, edit)
        else:
            with self.messages.held(key_of(table)):
                table = await self.tables.change(number, edit)
                dealt = isinstance(table, GameRecord) and table.parent is None
                if dealt and (thread := await self.threads.open(table, request.interaction)):
                    move = partial(seating.move_to_thread, thread=thread)
                    table = await self.tables.change(number, move)
                    note = request.words("moved", channel=f"<#{table.channel}>")
        return table, note

    @buttons.HOUSE.action
    async def offer_rules(self, request: Request, number: int) -> None:
        screen = lobby_rules(await self._hosted(request, number), request.words)
        await self.panels.replace(request, ("options", number), screen)

    @screens.PRESET.action
    async def set_rules(self, request: Request, number: int, rules: Rules) -> None:
        table = await self._choose(request, number, rules=rules)
        await request.reply.in_place(screens.lobby_rules(table, request.words))

    @screens.FORM.action
    async def offer_form(self, request: Request, number: int) -> None:
        rules = (await self._hosted(request, number)).terms.rules
        await request.ask(form(screens.FORM_SENT.id(number, rules), rules, request.words))

    @screens.FORM_SENT.action
    async def take_form(self, request: Request, number: int, shown: Rules) -> None:
        server = await self.servers.settings(request.caller.guild)

        def edit(table: Table) -> Table:
            rules = with_answers(table.terms.rules, shown, request.fields)
            return lobby.choose(table, request.user, server, rules=rules)

        table = lobby.hosted_by(await self.tables.change(number, edit), request.user)
        await request.reply.in_place(screens.lobby_rules(table, request.words))

    @buttons.OPTIONS.action
    async def offer_options(self, request: Request, number: int, note: str = "") -> None:
        """They follow the lobby, as a panel does."""
        lobby.still_open(await self.tables.get(number), request.user)
        draw = partial(self._options, number, request.user, request.is_moderator, request.words)
        await self.panels.answer(request, ("options", number), draw, partial(draw, note))

    async def _options(
        self, number: int, user: int, moderator: bool, words: Words, note: str = ""
    ) -> Face:
        try:
            table = lobby.still_open(await self.tables.get(number), user)
        except Refusal as refusal:
            return Face([refusal.worded(words)], last=True)
        shown = partial(options, table, host=table.seats[0].user == user, moderator=moderator)
        return Face(shown("", words), answer=shown(note, words))

    @screens.SIZE.action
    async def set_size(self, request: Request, number: int, size: int | str) -> None:
        grows = size == "any"
        await self._set(request, number, size=FULL_TABLE if grows else size, grows=grows)

    @screens.CLOCK.action
    async def set_clock(self, request: Request, number: int, seconds: int) -> None:
        await self._set(request, number, turn_time=seconds)

    @screens.LEVEL.action
    async def set_level(self, request: Request, number: int, level: str) -> None:
        await self._set(request, number, level=level)

    @screens.LATECOMERS.action
    async def set_latecomers(self, request: Request, number: int, on: int) -> None:
        await self._set(request, number, latecomers=bool(on))

    @screens.REMOVE.action
    async def ask_to_remove(self, request: Request, number: int, guest: int) -> None:
        await self._hosted(request, number)
        question = screens.ask_to_remove(number, guest, request.words)
        await self.panels.replace(request, ("options", number), question)

    @screens.REMOVE_SURE.action
    async def remove(self, request: Request, number: int, guest: int) -> None:
        edit = partial(lobby.remove, user=request.user, guest=guest)
        if guest in (table := await self.tables.change(number, edit)).barred:
            await self.cooldowns.claim(removal(table, guest))
        await self.offer_options(request, number)

    @screens.LET_BACK.action
    async def let_back(self, request: Request, number: int, guest: int) -> None:
        await self.cooldowns.release(removal(await self._hosted(request, number), guest))
        await self.tables.change(number, partial(lobby.let_back, user=request.user, guest=guest))
        await self.offer_options(request, number, request.words("let-back", mention=f"<@{guest}>"))

    @screens.INVITE.action
    async def invite(self, request: Request, number: int) -> None:
        table, words = await self._hosted(request, number), request.words
        chosen, invited = list(map(int, request.values[: screens.MOST_INVITED])), []
        if len(table.every_seat) >= table.terms.capacity:
            raise Refusal("no-room-to-invite")
        blind = [user for user in chosen if not request.sees_channel(user)]
        chosen = [user for user in chosen if user not in blind]
        for user in chosen:
            fit = user not in table.known_people and not request.is_bot(user)
            if fit and await self.cooldowns.claim(*_limits(number, request.user, user)):
                await self.cooldowns.release(removal(table, user))  # if they were forgotten since
                invited.append(user)
        skipped = [user for user in chosen if user not in invited]
        note = lines(
            words("invited", mentions=mentions(invited)) * bool(invited),
            words("not-invited", mentions=mentions(skipped), most=INVITATIONS_AN_HOUR)
            * bool(skipped),
            words("cannot-see-channel", mentions=mentions(blind)) * bool(blind),
        )
        await self.offer_options(request, number, note)
        await call_to(table, "invitation", request, invited)

    async def _hosted(self, request: Request, number: int) -> Lobby:
        return lobby.hosted_by(await self.tables.get(number), request.user)

    async def _choose(self, request: Request, number: int, **chosen: Any) -> Lobby:
        server = await self.servers.settings(request.caller.guild)
        edit = partial(lobby.choose, user=request.user, server=server, **chosen)
        return lobby.hosted_by(await self.tables.change(number, edit), request.user)

    async def _set(self, request: Request, number: int, **chosen: Any) -> None:
        try:
            await self._choose(request, number, **chosen)
        except Refusal as refusal:  # the menu must show again what holds
            await self.offer_options(request, number, refusal.worded(request.words))
        else:
            await self.offer_options(request, number)


async def call_to(table: Table, key: str, request: Request, users: list[int]) -> None:
    """Ping people to a lobby, after the request has been answered."""
    if users:
        words = words_in(table.terms.language)
        host = bold(request.caller.name or request.caller.username)
        text = words(key, mentions=mentions(users), host=host)
        await request.ping(Ping(text, tuple(users), [buttons.JOIN(words, table.id)]))


def _limits(number: int, host: int, guest: int) -> tuple[Limit, ...]:
    return (
        Limit(f"invited to/{number}/{guest}", SLOW_LOBBY_TIME),
        Limit(f"invited by/{host}/{guest}", HOUR),
        Limit(f"invites/{host}", HOUR, INVITATIONS_AN_HOUR),
    )
