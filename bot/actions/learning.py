"""Learning the game: the rules, hints and reviews."""

import asyncio

from bot.actions.playing import game_of, on_panel
from bot.actions.visit import Visit
from bot.screens.coach import advice_text
from bot.screens.coach import review as review_screen
from bot.screens.controls import Focus
from bot.screens.parts import lines, small
from bot.screens.rules import AUTOMATIC, how_to_play
from bot.tables import turns
from bot.tables.seating import seat_at
from bot.words.catalogue import nearest, words_in
from bot.words.refusal import Refusal
from engine import Rules
from engine.coach import advise, costliest, decisions, judge


async def typed_rules(visit: Visit) -> None:
    """The rules of the table here, else of their own game, else of this server."""
    house = visit.house
    table = await house.keeper.in_channel(visit.guest.channel) or await game_of(house, visit.guest)
    await _show(visit, table.rules if table and not table.ended else None)


async def table_rules(visit: Visit, number: int) -> None:
    table = await visit.house.keeper.find(number)
    await _show(visit, table.rules if table else None)


async def choose_language(visit: Visit, rules: Rules, choice: str) -> None:
    language = None if choice == AUTOMATIC else nearest(choice)
    await visit.house.people.choose_language(visit.user, language)
    words = words_in(language or visit.interaction.locale.value)
    await visit.reply.in_place(how_to_play(rules, language, words))


@on_panel
async def hint(visit: Visit, number: int, step: int) -> None:
    first = not (await visit.table(number)).hinted
    table = await visit.change(number, lambda t: turns.use_hint(t, visit.user, step))
    advice = advise(table.dealt.view(table.dealt.turn))
    text = visit.words("hint", advice=advice_text(table, advice, visit.words))
    note = lines(text, small(visit.words("hint-unranked")) if first else "")
    await visit.panel(table, Focus(note=note))


async def review(visit: Visit, number: int) -> None:
    table = await visit.table(number)
    if table.seat_of(visit.user) is None:
        raise Refusal("review-not-yours")
    if table.status != "over":
        raise Refusal("review-later")
    slips, covered, moved = [], set(table.covered), False
    for step, view, move in decisions(table.dealt, seat_at(table, visit.user)):
        moved |= step not in covered
        if step not in covered and (slip := judge(view, move)):
            slips.append(slip)
        await asyncio.sleep(0)  # other tables go on meanwhile
    if not moved:
        raise Refusal("review-no-moves")
    await visit.reply.private(review_screen(table, costliest(slips), visit.words))


async def _show(visit: Visit, rules: Rules | None) -> None:
    rules = rules or (await visit.server_settings()).rules
    language = await visit.house.people.language(visit.user)
    await visit.reply.private(how_to_play(rules, language, visit.words))
