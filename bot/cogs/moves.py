"""Commands that make moves."""

from discord import Interaction, app_commands

from bot.actions import playing
from bot.actions.visit import attend, guest_of, house_of, words_for
from bot.cogs.wording import choice, command
from bot.words.typed import suggest
from engine.moves import Kind


@command("draw", "source")
@app_commands.choices(source=[choice("button-stock", "stock"), choice("button-pile", "pile")])
async def draw(interaction: Interaction, source: str) -> None:
    await attend(interaction, playing.typed_draw, source)


@command("discard", "card")
async def discard(interaction: Interaction, card: str) -> None:
    await attend(interaction, playing.typed_card, "discard", card)


@command("cut", "card")
async def cut(interaction: Interaction, card: str) -> None:
    await attend(interaction, playing.typed_card, "cut", card)


@discard.autocomplete("card")
async def _to_discard(interaction: Interaction, typed: str) -> list[app_commands.Choice[str]]:
    return await _legal_cards(interaction, "discard", typed)


@cut.autocomplete("card")
async def _to_cut(interaction: Interaction, typed: str) -> list[app_commands.Choice[str]]:
    return await _legal_cards(interaction, "cut", typed)


async def _legal_cards(
    interaction: Interaction, kind: Kind, typed: str
) -> list[app_commands.Choice[str]]:
    table = await playing.game_of(house_of(interaction), guest_of(interaction))
    seat = table.seat_of(interaction.user.id) if table else None
    if table is None or seat is None:
        return []
    words = await words_for(interaction)
    cards = suggest(typed, playing.legal_cards(table, seat, kind), words.language)
    return [app_commands.Choice(name=words.card(card), value=str(card)) for card in cards]
