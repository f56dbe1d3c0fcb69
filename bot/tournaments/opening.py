"""Opening a tournament: for now, for a while from now, or for a time of the week."""

import secrets
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from typing import Any, NamedTuple

from bot.club.calendar import DAY
from bot.club.servers import Servers
from bot.live.messages import LiveMessages
from bot.live.request import Request
from bot.tables.buttons import TOURNAMENT
from bot.tournaments import buttons, entries, option_screens, schedule, screens
from bot.tournaments.message import tournament_key
from bot.tournaments.store import TournamentStore
from bot.tournaments.taking_part import TakingPart
from bot.transport.parts import Button
from bot.words.names import plain
from bot.words.refusal import Refusal
from bot.words.times import minutes_meant, written
from data.model.choices import GuildSettings
from data.model.table import QUICK_TIMES, Terms
from data.model.tournament import Entrant, Tournament


class Asked(NamedTuple):
    """The options of the command."""

    stages: int = 3
    starts_in: int | None = None
    clock: int = 30
    title: str = ""
    weekday: int | None = None
    time: str = ""
    weekly: bool = False


_USUAL = Asked()


@dataclass(frozen=True)
class Announcing:
    store: TournamentStore
    servers: Servers
    entrants: TakingPart
    messages: LiveMessages

    async def command(self, request: Request, *options: Any) -> None:
        await self.open(request, Asked(*options))

    @TOURNAMENT.action
    async def open(self, request: Request, asked: Asked = _USUAL) -> None:
        server, title = await self._allowed(request, asked), _title(asked.title)
        caller, calendar = request.caller, self.servers.hosts_calendar.of(server)
        now, language = calendar.now(), server.language or request.words.language
        wanted = Tournament(
            guild=caller.guild,
            channel=caller.channel,
            parent=caller.parent,
            host=caller.user,
            terms=Terms("stage", server.rules, turn_time=asked.clock, language=language),
            stages=asked.stages,
            seed=secrets.randbits(63),
            entrants=(Entrant(caller.user, caller.name, caller.username, entered_at=now),),
            due=now + DAY,
            title=title,
            weekly=asked.weekly,
        )
        if asked.starts_in:
            wanted = schedule.starting_at(wanted, now + 60 * asked.starts_in, now)
        elif asked.time or asked.weekly or asked.weekday is not None:
            identity = partial(
                buttons.BOOK.id, asked.stages, asked.clock, int(asked.weekly), asked.weekday
            )
            if (
                minute := await _minute(request, asked.time, lambda each: identity(each, title))
            ) is None:
                return
            wanted = schedule.book(wanted, calendar, asked.weekday, minute)
        await self._announce(request, wanted)

    @buttons.BOOK.action
    async def book(
        self,
        request: Request,
        stages: int,
        clock: int,
        weekly: int,
        weekday: int | None,
        minute: int,
        title: str,
    ) -> None:
        await self.open(
            request, Asked(stages, None, clock, title, weekday, written(minute), bool(weekly))
        )

    @buttons.WHEN.action
    async def offer_form(self, request: Request, number: int) -> None:
        await request.ask(
            option_screens.when_form(_movable(await self.store.get(number)), request.words)
        )

    @buttons.WHEN_SENT.action
    async def take_form(self, request: Request, number: int) -> None:
        title, weekday, time = (
            "".join(request.fields.get(name, ())) for name in ("title", "weekday", "time")
        )
        day, title = int(weekday) % 7, _title(title)
        minute = await _minute(
            request, time, lambda each: buttons.REBOOK.id(number, day, each, title)
        )
        if minute is not None:
            await self.rebook(request, number, day, minute, title)

    @buttons.REBOOK.action
    async def rebook(
        self, request: Request, number: int, weekday: int | None, minute: int, title: str
    ) -> None:
        calendar = await self.servers.calendar(request.caller.guild)

        def edit(old: Tournament) -> Tournament:
            return schedule.book(
                replace(_movable(old), title=_title(title)), calendar, weekday, minute
            )

        await self.store.change(number, edit)
        tournament = await self.store.move_to_its_zone(number)
        await request.reply.in_place(option_screens.options(tournament, "", request.words))

    async def _allowed(self, request: Request, asked: Asked) -> GuildSettings:
        request.need_server()
        if asked.clock not in QUICK_TIMES:
            raise Refusal("unknown-command")
        if asked.starts_in and (asked.time or asked.weekly or asked.weekday is not None):
            raise Refusal("two-starts")
        server = await self.servers.allowing(request)
        if asked.weekly:
            request.need_staff("series-staff-only")
        if server.moderated_tournaments:
            request.need_staff("tournaments-moderated")
        await request.need_channel()
        return server

    async def _announce(self, request: Request, wanted: Tournament) -> None:
        tournament, new = await self.store.open(wanted)
        key = tournament_key(tournament.id)
        if not new:
            link = await self.messages.link(key, tournament.guild, tournament.channel)
            told = request.words(
                "night-exists" if wanted.booked else "tournament-exists", link=link
            )
            await request.reply.private(screens.pointer(tournament, told, request.words))
            return
        if not request.reply.private_source:  # or it would be drawn as a reply to a private message
            await self.messages.announce(request.reply, key)
        tournament = await self.store.move_to_its_zone(tournament.id)
        await self.entrants.show_waiting(
            request, tournament, fresh=not request.reply.private_source
        )


def _title(typed: str) -> str:
    if len(title := plain(typed)) > schedule.LONGEST_TITLE:
        raise Refusal("title-too-long", most=schedule.LONGEST_TITLE)
    return title


def _movable(tournament: Tournament) -> Tournament:
    if not entries.unended(tournament).booked or tournament.notice == "given":
        raise Refusal("night-too-near")
    return tournament


async def _minute(request: Request, typed: str, identity: Callable[[int], str]) -> int | None:
    """None if they have been asked which they mean."""
    if not (meant := minutes_meant(typed)):
        raise Refusal("unknown-time")
    if len(meant) == 1:
        return meant[0]
    row = [Button(written(minute), identity(minute), "primary") for minute in meant]
    await request.reply.in_place([request.words("which-time"), row])
    return None
