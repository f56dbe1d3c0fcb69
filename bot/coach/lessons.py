"""A review, a lesson at a time. Each offers a second try before it shows its answer."""

from collections import Counter
from functools import partial

from bot.coach.screens import advice_text
from bot.live.buttons import Number, Verb
from bot.tables.buttons import REPLAY, TRY, TableId
from bot.tables.screens.alt_texts import hand_in_words
from bot.tables.screens.controls import rehearsal_rows
from bot.tables.screens.players import named, players
from bot.tables.view import TableView
from bot.transport.parts import LONGEST_ALT, Picture, Row, Screen, lines, naming, small
from bot.words.catalogue import Words
from engine import Card, Move, arrange
from engine.cards import names_of
from engine.coach import Contrast, Moment, Review
from engine.pack import is_wild
from engine.view import View
from render.scenes import CardRow, HandScene, Player

PAGE = Verb[TableId, Number]("review-page", "next-page")
ANSWER = Verb[TableId, Number]("review-answer", "answer")

_CLEAN = 90  # the least accuracy of a game that is called clean
_NAMED = 4
"""More cards than these are left to the picture."""
_A_ROW = 12
"""Past so many, the picture leaves out those that help either hand."""


@naming
def page(table: TableView, review: Review, number: int, words: Words) -> Screen:
    """The lessons, and then the best decision."""
    number = min(max(number, 0), max(_pages(review) - 1, 0))
    graded = review.accuracy is not None and not number
    screen: Screen = [words("review-accuracy", accuracy=review.accuracy or 0) * graded]
    if not review.lessons:
        clean = review.accuracy is None or review.accuracy >= _CLEAN
        screen.append(words("review-clean" if clean else "review-small-slips"))
    if number < len(review.lessons):
        slip = review.lessons[number]
        screen += [
            words("review-title", number=number + 1, count=len(review.lessons)),
            _picture(slip, words, yours=slip.played.card),
            f"{_played(slip, words)} {words('review-question')}",
            [TRY(words, table.id, slip.step, ""), ANSWER(words, table.id, slip.step)],
        ]
    elif best := review.best:
        agreed = words("review-agreed", advice=advice_text(table, best.advice, words))
        picture = _picture(best, words, better=best.played.card)
        screen += [words("review-best"), picture, lines(_played(best, words), agreed)]
    return [*screen, _turning(table, review, number, words)]


@naming
def retry(table: TableView, slip: Moment, cutting: bool, words: Words) -> Screen:
    """All that the player could know then, and the buttons that they had."""
    view = slip.view
    taken = words("picture-taken", name=_cast(table, slip, words)[view.next_seat].name)
    seen = (
        CardRow(words("button-discards"), _sorted(view.pile)),
        CardRow(taken, view.known(view.next_seat)),
    )
    asked = "face-down" if cutting else "discard" if view.drawn else "draw"
    return [
        words("try-title"),
        _picture(slip, words, rows=tuple(row for row in seen if row.cards)),
        lines(_totals(table, slip, words), words(f"prompt-{asked}") if view.hand else ""),
        *rehearsal_rows(table, view, partial(TRY.id, table.id, slip.step), words, cutting=cutting),
    ]


@naming
def tried(
    table: TableView, review: Review, slip: Moment, move: Move, now: Moment | None, words: Words
) -> Screen:
    """`now` is the slip that their new move is, if it is one."""
    if now is None:
        verdict = "best" if move == slip.advice.move else "as-good"
    elif move == slip.played:
        verdict = "same"
    else:
        gain = slip.points - now.points
        verdict = "no-better" if abs(gain) < 1 else "better" if gain > 0 else "worse"
    told = words(f"try-{verdict}", move=_move(slip.view, move, None, words))
    return [told, *answer(table, review, slip, words)]


@naming
def answer(table: TableView, review: Review, slip: Moment, words: Words) -> Screen:
    differs, better = slip.contrast, slip.advice.move
    assert differs
    pair = (
        words("lesson-either" if differs.either_breaks else "lesson-pair", cards=differs.pair)
        if differs.pair
        else ""
    )
    key = "lesson-play-on" if slip.played.kind == "cut" != better.kind else "lesson-better"
    move = words(key, move=_move(slip.view, better, differs.then, words))
    by_totals = differs.measure in ("behind", "at-limit")
    number = review.lessons.index(slip) if slip in review.lessons else -1
    return [
        _picture(
            slip,
            words,
            _card_of(slip.view, better),
            slip.played.card,
            _rows(table, slip, differs, words),
        ),
        lines(
            f"{_played(slip, words)} {pair}".strip(), f"{move} {_why(table, slip, differs, words)}"
        ),
        lines(_totals(table, slip, words) * by_totals, _house_rules(slip.view, differs, words)),
        _turning(table, review, number, words),
    ]


def _why(table: TableView, slip: Moment, differs: Contrast, words: Words) -> str:
    def any_of(cards: tuple[Card, ...]) -> str:
        copies = Counter(words("the-card", card=card) for card in cards)
        distinct = [name + f" \N{MULTIPLICATION SIGN}{n}" * (n > 1) for name, n in copies.items()]
        return f" ({words.joined(distinct, 'or')})" if 0 < len(distinct) <= _NAMED else ""

    told = words(
        f"contrast-{differs.measure}",
        better=differs.better,
        mine=differs.mine,
        cards=differs.cards,
        any=any_of(differs.cards),
        card=slip.played.card or (slip.view.pile[-1] if slip.view.pile else ""),
        name=named(_then(table, slip), differs.seat or 0, words),
    )
    if not differs.measure.startswith("for-"):
        return told
    mine = words(
        "contrast-waited", mine=differs.mine, any=any_of(differs.others), move=slip.played.kind
    )
    return f"{told} {mine}"


def _totals(table: TableView, slip: Moment, words: Words) -> str:
    rules, then = slip.view.rules, _then(table, slip)
    totals = [
        words("seat-total", name=named(then, n, words), total=t)
        for n, t in enumerate(slip.view.scores)
    ]
    end = (
        words("lesson-limit", limit=rules.limit)
        if rules.has_limit
        else words("picture-round-of", number=slip.view.round_number, count=rules.rounds or 0)
    )
    return small(" · ".join([*totals, end]))


def _house_rules(view: View, differs: Contrast, words: Words) -> str:
    """Those that the lesson's cards rely on, and that a beginner has not been taught."""
    rules, cards = view.rules, (*view.hand, *differs.cards, *view.pile[-1:])
    wild = next((card for card in cards if is_wild(card, rules)), None)
    unusual_cut = "cut" in differs.measure and (rules.cut_sum or rules.cut_max > 3)
    notes = (
        words("lesson-wild", card=wild) if wild else "",
        words("lesson-cut-sum" if rules.cut_sum else "lesson-cut", most=rules.cut_max)
        * unusual_cut,
        words("lesson-twins") * (rules.packs > 1),
        words("lesson-figures") * (rules.figures_ten and any(card.rank > 10 for card in view.hand)),
    )
    return small(" ".join(filter(None, notes)))


def _rows(table: TableView, slip: Moment, differs: Contrast, words: Words) -> tuple[CardRow, ...]:
    if differs.measure == "feeds":
        name = _cast(table, slip, words)[differs.seat or 0].name
        return (CardRow(words("picture-taken", name=name), differs.cards),)
    if not (differs.measure.startswith("for-") or differs.measure == "no-meld"):
        return ()
    cards, others = differs.cards, differs.others
    if only := len(cards) > _A_ROW and others:
        cards, others = (
            tuple(c for c in a if c not in b) for a, b in ((cards, others), (others, cards))
        )
    rows = [
        CardRow(
            words("picture-waits-only" if only else "picture-waits", count=len(cards)),
            _sorted(cards),
            0,
        )
    ]
    if others:
        rows.append(
            CardRow(
                words("picture-waited-only" if only else "picture-waited", count=len(others)),
                _sorted(others),
                1,
            )
        )
    if example := differs.example:
        rows.insert(1, CardRow(words("picture-with", card=example[0]), example, 0, is_hand=True))
    return (*rows, *[CardRow(words("picture-gone"), _sorted(differs.gone))] * bool(differs.gone))


def _turning(table: TableView, review: Review, number: int, words: Words) -> Row:
    return [
        *[PAGE(words, table.id, number - 1, label="previous")] * (number > 0),
        *[PAGE(words, table.id, number + 1)] * (0 <= number < _pages(review) - 1),
        REPLAY(words, table.id),
    ]


def _pages(review: Review) -> int:
    return len(review.lessons) + bool(review.best)


def _then(table: TableView, moment: Moment) -> TableView:
    return table.as_at(moment.view.round_number, len(moment.view.turns))


def _cast(table: TableView, moment: Moment, words: Words) -> tuple[Player, ...]:
    return players(_then(table, moment), words)


def _sorted(cards: tuple[Card, ...]) -> tuple[Card, ...]:
    return tuple(sorted(cards, key=lambda card: (card.rank, card)))


def _card_of(view: View, move: Move) -> Card | None:
    return view.pile[-1] if move.kind == "pile" else move.card


def _move(view: View, move: Move, then: Move | None, words: Words) -> str:
    first = words(f"move-{move.kind}", card=_card_of(view, move) or "")
    return words("move-then", first=first, then=_move(view, then, None, words)) if then else first


def _played(moment: Moment, words: Words) -> str:
    card = moment.played.card or (moment.view.pile[-1] if moment.view.pile else "")
    return words(f"review-{moment.played.kind}", number=moment.round_number, card=card)


def _picture(
    moment: Moment,
    words: Words,
    better: Card | None = None,
    yours: Card | None = None,
    rows: tuple[CardRow, ...] = (),
) -> Picture | str:
    view, title = moment.view, words("picture-title-cut", number=moment.round_number)
    if not view.hand:
        return ""
    good = (
        words(
            "picture-yours"
            if moment.played == moment.advice.move
            else f"picture-do-{moment.advice.move.kind}"
        )
        if better
        else ""
    )
    tags = (better, good), (None if yours is better else yours, words("picture-yours"))
    pile = None if view.drawn else view.pile[-1]
    loose = words("picture-loose", points=arrange(view.hand, view.rules).points)
    scene = HandScene(
        view.hand, view.rules, title, loose, (), tags, pile, words("picture-pile"), rows
    )
    alt = [f"{title}.", words("alt-hand"), hand_in_words(view.hand, view.rules, words)]
    alt += [words("alt-pile", card=pile)] if pile else []
    alt += [f"{word}: {words.card(card)}." for card, word in tags if card]
    for listed in words.cards, names_of:  # written short, if an alt text would not hold them
        told = " ".join([*alt, *(f"{row.label}: {listed(row.cards)}." for row in rows)])
        if len(told) <= LONGEST_ALT:
            break
    return Picture(scene, told)
