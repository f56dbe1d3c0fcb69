"""The yardstick for cost: a discord.py bot that answers every tap with the same picture.

It reaches only the addresses in CHINCHON_API_URL and CHINCHON_GATEWAY_URL.
"""

import os
import sys
from io import BytesIO
from pathlib import Path

import discord
import uvloop
import yarl
from discord import ui


def serve(picture: bytes, rows: list[int]) -> None:
    discord.http.Route.BASE = os.environ["CHINCHON_API_URL"]
    discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(os.environ["CHINCHON_GATEWAY_URL"])
    client = discord.Client(intents=discord.Intents(guilds=True), max_messages=None)

    @client.event
    async def on_interaction(interaction: discord.Interaction) -> None:
        view = ui.LayoutView(timeout=None)
        view.add_item(ui.MediaGallery(discord.MediaGalleryItem("attachment://fixed.png")))
        for row, count in enumerate(rows):
            buttons = (ui.Button(label="Tap", custom_id=f"{row}:{n}") for n in range(count))
            view.add_item(ui.ActionRow(*buttons))
        view.stop()
        file = discord.File(BytesIO(picture), "fixed.png")
        if interaction.message:
            await interaction.response.edit_message(view=view, attachments=[file])
        else:
            await interaction.response.send_message(view=view, file=file, ephemeral=True)

    uvloop.run(client.start(os.environ["DISCORD_TOKEN"]))  # the loop that the bot runs on


if __name__ == "__main__":
    serve(Path(sys.argv[1]).read_bytes(), [int(count) for count in sys.argv[2:]])
