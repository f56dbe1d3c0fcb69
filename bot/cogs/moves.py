"""Commands that make moves."""

from discord import Interaction, app_commands

from bot.cogs.wording import choice, command
from bot.live.request import caller_of
from bot.services import dispatch, services_of
from engine.moves import Kind


@command("draw", "source")
@app_commands.choices(source=[choice("button-stock", "stock"), choice("button-pile", "pile")])
async def draw(interaction: Interaction, source: str) -> None:
    await dispatch(interaction, lambda s: s.playing.typed_draw, source)


@command("discard", "card")
async def discard(interaction: Interaction, card: str) -> None:
    await dispatch(interaction, lambda s: s.playing.typed_card, "discard", card)


@command("cut", "card")
async def cut(interaction: Interaction, card: str) -> None:
    await dispatch(interaction, lambda s: s.playing.typed_card, "cut", card)


@discard.autocomplete("card")
@cut.autocomplete("card")
async def _legal_cards(interaction: Interaction, typed: str) -> list[app_commands.Choice[str]]:
    kind: Kind = "cut" if interaction.command is cut else "discard"
    services, caller = services_of(interaction), caller_of(interaction)
    words = await services.dispatcher.words_for(interaction)
    offered = await services.playing.suggestions(caller, kind, typed, words)
    return [app_commands.Choice(name=name, value=value) for value, name in offered.items()]
