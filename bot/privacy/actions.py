"""The privacy notice, and its two buttons."""

import asyncio
import gzip
from dataclasses import dataclass

from bot.live.buttons import Verb
from bot.live.request import Request
from bot.privacy.personal_data import PersonalData
from bot.tables.buttons import CANCEL, PRIVACY
from bot.transport.parts import Document, Screen
from bot.words.catalogue import Words

EXPORT = Verb[()]("export", style="primary")
FORGET = Verb[()]("forget", style="danger")
FORGET_SURE = Verb[()]("forget-sure", style="danger")


def notice(words: Words) -> Screen:
    return [words("privacy-notice"), [EXPORT(words), FORGET(words)]]


def last_question(words: Words) -> Screen:
    # Cancel takes the place of the button just tapped, so a double tap erases nothing.
    return [words("ask-forget"), [FORGET_SURE(words)], [CANCEL(words)]]


@dataclass(frozen=True)
class Privacy:
    data: PersonalData

    @PRIVACY.action
    async def notice(self, request: Request) -> None:
        await request.reply.private(notice(request.words))

    @EXPORT.action
    async def export(self, request: Request) -> None:
        name, content = "chinchon-data.json", await self.data.export(request.user)
        if len(content) > request.interaction.filesize_limit:
            name, content = f"{name}.gz", await asyncio.to_thread(gzip.compress, content)
        document = Document(name, content, request.words("no-uploads"))
        await request.reply.private([request.words("exported"), document])

    @FORGET.action
    async def ask_to_forget(self, request: Request) -> None:
        await request.reply.in_place(last_question(request.words))

    @FORGET_SURE.action
    async def forget(self, request: Request) -> None:
        await self.data.forget(request.user)
        await request.reply.in_place([request.words("forgotten")])
