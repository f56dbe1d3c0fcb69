"""A person's say over their data."""

import asyncio
import gzip
from dataclasses import dataclass

from bot.actions.request import Request
from bot.personal_data import PersonalData
from bot.screens import privacy as screens
from bot.screens.parts import Document


@dataclass(frozen=True)
class Privacy:
    data: PersonalData

    async def notice(self, request: Request) -> None:
        await request.reply.private(screens.notice(request.words))

    async def export(self, request: Request) -> None:
        name, content = "chinchon-data.json", await self.data.export(request.user)
        if len(content) > request.interaction.filesize_limit:
            name, content = f"{name}.gz", await asyncio.to_thread(gzip.compress, content)
        document = Document(name, content, request.words("no-uploads"))
        await request.reply.private([request.words("exported"), document])

    async def ask_to_forget(self, request: Request) -> None:
        await request.reply.in_place(screens.last_question(request.words))

    async def forget(self, request: Request) -> None:
        await self.data.forget(request.user)
        await request.reply.in_place([request.words("forgotten")])
