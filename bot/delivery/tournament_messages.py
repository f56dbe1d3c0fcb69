"""Keeping a tournament's one public message true. Each stage gets a new one."""

from contextlib import suppress
from dataclasses import dataclass
from functools import partial

from bot.delivery.chat import Chat
from bot.delivery.coalescer import Coalescer
from bot.delivery.faults import Fault, Undelivered
from bot.delivery.public import PublicTables
from bot.delivery.reply import Reply
from bot.delivery.sender import Sender
from bot.ops.timers import Timers
from bot.screens.parts import Nameless, Screen, message_link
from bot.screens.tournament import left_behind, public_message
from bot.tournaments import entries
from bot.tournaments.store import TournamentStore
from bot.words.catalogue import words_in
from bot.words.refusal import Refusal
from data import placements
from data.database import Database, NotSaved
from data.placements import TournamentPlacement
from data.record import Table
from data.tournament import Tournament


@dataclass(slots=True)
class Progress:
    channel: int
    placement: TournamentPlacement
    shows: object = None
    answering: bool = False
    barred_at: int | None = None
    """The version for which a permission was missing. The next one, or a tap, tries again."""


class TournamentMessages:
    def __init__(
        self,
        db: Database,
        store: TournamentStore,
        sender: Sender,
        public: PublicTables,
        chat: Chat,
        timers: Timers,
    ) -> None:
        self._db, self._store, self._sender = db, store, sender
        self._public, self._chat = public, chat
        self._progress: dict[int, Progress] = {}
        self._updates = Coalescer(timers, "tournament message", self._update)
        store.watchers.append(self._updates.ask)
        public.end_watchers.append(self._after_table)

    async def announce(self, reply: Reply, tournament: Tournament) -> None:
        """Post the sign-up as the answer to its command. If that fails it is posted as usual."""
        progress = Progress(tournament.channel, TournamentPlacement(), answering=True)
        self._progress[tournament.id] = progress
        try:
            if sent := await reply.public(await self._screen(tournament)):
                progress.shows = await self._signature(tournament)
                await self._place(tournament.id, progress, TournamentPlacement(sent.message))
        finally:
            progress.answering = False
            self._updates.ask(tournament.id)

    async def link(self, tournament: Tournament) -> str:
        message = (await self._tracked(tournament)).placement.message
        return message_link(tournament.guild, tournament.channel, message)

    def tapped(self, number: int) -> None:
        if progress := self._progress.get(number):
            progress.barred_at = None
            self._updates.ask(number)

    def deleted(self, messages: set[int]) -> None:
        for number, progress in self._progress.items():
            if progress.placement.message in messages:
                progress.shows = None  # the edit then fails, and it is posted again
                self._updates.ask(number)

    def _after_table(self, table: Table) -> None:
        if table.terms.tournament:
            self._updates.ask(table.terms.tournament)

    async def _tracked(self, tournament: Tournament) -> Progress:
        if tournament.id not in self._progress:
            saved = await placements.load_tournament(self._db.reader, tournament.id)
            self._progress.setdefault(tournament.id, Progress(tournament.channel, saved))
        return self._progress[tournament.id]

    async def _update(self, number: int) -> None:
        tournament = await self._store.find(number)
        progress = tournament and await self._tracked(tournament)
        if tournament and progress and not progress.placement.final:
            starting = tournament.phase == "break" and not tournament.stage
            # The champion is crowned after the final's own last message.
            final_showing = tournament.ended and any(
                map(self._public.is_showing, tournament.tables)
            )
            if (
                progress.answering
                or progress.barred_at == tournament.version
                or starting
                or final_showing
            ):
                return
            await self._attempt(tournament, progress)
        if tournament is None or tournament.ended:
            self._progress.pop(number, None)

    async def _attempt(self, tournament: Tournament, progress: Progress) -> None:
        try:
            await self._show(tournament, progress)
        except Undelivered as failure:
            if failure.fault is Fault.FORBIDDEN:
                progress.barred_at = tournament.version
            elif failure.fault is Fault.PLACE_GONE:
                with suppress(NotSaved, Refusal):
                    await self._store.change(tournament.id, partial(entries.stop, why="called-off"))
            elif failure.fault not in (Fault.BAD_BODY, Fault.TEXT_REFUSED):
                raise

    async def _show(self, tournament: Tournament, progress: Progress) -> None:
        old, page, shows = progress.placement, _page(tournament), await self._signature(tournament)
        if progress.shows == shows:
            return
        channel, screen, progress.shows = tournament.channel, await self._screen(tournament), None
        if old.message and old.page == page:
            try:
                await self._sender.edit(channel, old.message, screen)
                progress.shows = shows
                await self._place(tournament.id, progress, old._replace(final=tournament.ended))
                return
            except Undelivered as failure:
                if failure.fault not in (Fault.MESSAGE_GONE, Fault.EDIT_REFUSED, Fault.BAD_BODY):
                    raise
        message = await self._sender.post(channel, screen, (-tournament.id, page, old.message))
        progress.shows = shows
        self._chat.stage_posted(channel, message)
        await self._place(
            tournament.id, progress, TournamentPlacement(message, page, tournament.ended)
        )
        if old.message:
            words = words_in(tournament.terms.language)
            await self._sender.retire(channel, old.message, left_behind(old.page, words))

    async def _place(self, number: int, progress: Progress, placement: TournamentPlacement) -> None:
        if placement != progress.placement:
            progress.placement = placement
            with suppress(NotSaved):  # it is still in memory, so nothing is posted twice
                async with self._db.statement() as sql:
                    await placements.save_tournament(sql, number, placement)

    async def _signature(self, tournament: Tournament) -> object:
        tables = await self._store.tables_of(tournament)
        return tournament.version, [len(table.game.rounds) for table in tables]

    async def _screen(self, tournament: Tournament) -> Screen:
        view, words = await self._store.view(tournament), words_in(tournament.terms.language)
        without_names = Nameless(lambda: public_message(view.nameless(), words))
        return [*public_message(view, words), without_names]


def _page(tournament: Tournament) -> int:
    """The final has its table's messages, so the last stage's stays until the podium."""
    over = tournament.phase == "over"
    return tournament.stages + 1 if over else min(tournament.stage, tournament.stages)
