"""The coach's hints and reviews, in a player's words."""

from bot.tables.screens.alt_texts import hand_in_words
from bot.tables.screens.players import named
from bot.tables.view import Visible
from bot.transport.parts import Picture, Screen, lines
from bot.words.catalogue import Words
from engine import arrange
from engine.coach import Advice, Moment, Review
from render.scenes import HandScene

_CLEAN = 90  # the least accuracy of a game that is called clean


def advice_text(table: Visible, advice: Advice, words: Words) -> str:
    """The move and its reason, after the tip that it goes against, if there is one."""
    reason = words(
        f"why-{advice.reason}",
        move=advice.move.kind,
        card=advice.card or "",
        cards=advice.cards,
        any=words.joined((words("the-card", card=c) for c in dict.fromkeys(advice.cards)), "or"),
        points=advice.points,
        count=advice.count,
        otherwise=advice.otherwise,
        name="" if advice.seat is None else named(table, advice.seat, words),
    )
    return f"{words(f'despite-{advice.despite}')} {reason}" if advice.despite else reason


def review(table: Visible, review: Review, words: Words) -> Screen:
    screen: Screen = []
    if review.accuracy is not None:
        screen.append(words("review-accuracy", accuracy=review.accuracy))
    if review.lessons:
        screen.append(words("review-title", count=len(review.lessons)))
    else:
        clean = review.accuracy is None or review.accuracy >= _CLEAN
        screen.append(words("review-clean" if clean else "review-small-slips"))
    for lesson in review.lessons:
        better = words("review-better", advice=advice_text(table, lesson.advice, words))
        screen.append(lines(_played(lesson, words), better))
        if lesson.view.hand:
            screen.append(_hand(lesson, words))
    if best := review.best:
        agreed = words("review-agreed", advice=advice_text(table, best.advice, words))
        screen += [lines(words("review-best"), _played(best, words), agreed), _hand(best, words)]
    return screen


def _played(moment: Moment, words: Words) -> str:
    card = moment.played.card or (moment.view.pile[-1] if moment.view.pile else "")
    return words(f"review-{moment.played.kind}", number=moment.round_number, card=card)


def _hand(moment: Moment, words: Words) -> Picture:
    view, better, played = moment.view, moment.advice.move.card, moment.played.card
    title = words("picture-title-cut", number=moment.round_number)
    agreed = moment.played == moment.advice.move
    tags = [(better, words("picture-yours" if agreed else "picture-better"))] if better else []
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
