"""The coach's hints and reviews, in a player's words."""

from collections.abc import Sequence

from bot.screens.alt_texts import hand_in_words
from bot.screens.parts import Picture, Screen, lines
from bot.screens.players import named
from bot.tables.view import Visible
from bot.words.catalogue import Words
from engine import arrange
from engine.coach import Advice, Slip
from render.scenes import HandScene


def advice_text(table: Visible, advice: Advice, words: Words) -> str:
    return words(
        f"why-{advice.reason}",
        card=advice.card or "",
        cards=advice.cards,
        any=words.joined((words("the-card", card=card) for card in advice.cards), "or"),
        points=advice.points,
        count=advice.count,
        name="" if advice.seat is None else named(table, advice.seat, words),
    )


def review(table: Visible, slips: Sequence[Slip], words: Words) -> Screen:
    if not slips:
        return [words("review-clean")]
    screen: Screen = [words("review-title", count=len(slips))]
    for slip in slips:
        card = slip.played.card or (slip.view.pile[-1] if slip.view.pile else "")
        played = words(f"review-{slip.played.kind}", number=slip.view.round_number, card=card)
        better = words("review-better", advice=advice_text(table, slip.better, words))
        screen.append(lines(played, better))
        if slip.view.hand:
            screen.append(_hand(slip, words))
    return screen


def _hand(slip: Slip, words: Words) -> Picture:
    view, better, played = slip.view, slip.better.move.card, slip.played.card
    title = words("picture-title-cut", number=view.round_number)
    tags = [(better, words("picture-better"))] if better else []
    if played and played is not better:
        tags.append((played, words("picture-yours")))
    pile = None if view.drawn else view.pile[-1]
    scene = HandScene(
        view.hand,
        view.rules,
        title,
        words("picture-loose", points=arrange(view.hand, view.rules).points),
        tags=tuple(tags),
        pile=pile,
        pile_word=words("picture-pile"),
    )
    alt = [f"{title}.", words("alt-hand"), hand_in_words(view.hand, view.rules, words)]
    alt += [f"{word}: {words.card(card)}." for card, word in tags]
    return Picture(scene, " ".join([*alt, words("alt-pile", card=pile)] if pile else alt))
