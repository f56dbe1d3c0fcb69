"""What each picture of a game shows, in words. Where all of it will not fit, it is summed up."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace

from bot.transport.parts import LONGEST_ALT
from bot.words.catalogue import Words
from bot.words.names import shortened
from engine import Card, Rules, arrange
from engine.cards import names_of
from engine.melds import Meld, stand_in, wild_place
from engine.scoring import Showdown
from engine.view import View
from render.scenes import Player

Cast = Sequence[Player]
_ALL, _SOME, _LEAST = 2, 1, 0


def situation(view: View, cast: Cast, words: Words) -> str:
    """The table, and the hand if the view has one."""

    def sentences(cast: Cast, detail: int) -> Iterator[str]:
        if view.hand:
            yield from (words("alt-hand"), hand_in_words(view.hand, view.rules, words))
        if view.drawn:
            yield words("alt-drawn", card=view.drawn)
        yield words("alt-round", number=view.round_number, name=cast[view.turn].name)
        yield words("alt-pile", card=view.pile[-1]) if view.pile else words("alt-no-pile")
        yield words("alt-stock", count=view.stock_size)
        for seat, player in enumerate(cast):
            key = "alt-out" if seat in view.out else "alt-away" if player.away else "alt-total"
            yield words(key, name=player.name, total=view.scores[seat])
            told = detail == _ALL or (detail == _SOME and seat == view.next_seat)
            if told and seat != view.seat and (known := view.known(seat)):
                yield words("alt-took", cards=words.cards(known))

    return _fitted(sentences, cast)


def showdown(title: str, shown: Showdown, view: View, cast: Cast, words: Words) -> str:
    def sentences(cast: Cast, detail: int) -> Iterator[str]:
        yield title if title.endswith("!") else f"{title}."
        for seat, (player, hand) in enumerate(zip(cast, shown.hands, strict=True)):
            if not hand.played:
                continue
            key = "alt-closer" if seat == shown.closer else "alt-scored"
            yield words(key, name=player.name, points=hand.points, total=shown.totals[seat])
            if detail == _ALL or (detail == _SOME and seat in (shown.closer, view.seat)):
                yield from _melds(hand.melds, view.rules, words)
                if hand.laid_off:
                    yield words("alt-laid-off", cards=words.cards(hand.laid_off))
                if hand.loose:
                    yield words("alt-left-loose", cards=words.cards(hand.loose))

    return _fitted(sentences, cast)


def open_hands(
    title: str,
    hands: Sequence[Sequence[Card]],
    totals: Sequence[int],
    rules: Rules,
    cast: Cast,
    words: Words,
) -> str:
    """If need be the cards are written short, with each meld in brackets."""

    def sentences(cast: Cast, detail: int) -> Iterator[str]:
        yield title
        for player, hand, total in zip(cast, hands, totals, strict=True):
            if hand:
                best = arrange(hand, rules)
                short = [*(f"({names_of(meld)})" for meld in best.melds), names_of(best.loose)]
                yield words("alt-total", name=player.name, total=total)
                yield hand_in_words(hand, rules, words) if detail == _ALL else f"{' '.join(short)}."

    return _fitted(sentences, cast)


def standings(title: str, view: View, places: Sequence[int], cast: Cast, words: Words) -> str:
    def sentences(cast: Cast, detail: int) -> Iterator[str]:
        yield f"{title}."
        for seat in sorted(range(len(cast)), key=places.__getitem__):
            place, name, total = places[seat], cast[seat].name, view.scores[seat]
            totals = ", ".join(str(s.totals[seat]) for s in view.rounds if s.hands[seat].played)
            if detail == _ALL or (detail == _SOME and seat == view.seat):
                yield words("alt-standing", place=place, name=name, total=total, totals=totals)
            else:
                yield words("alt-row", place=place, name=name, cells=total)

    return _fitted(sentences, cast)


def hand_in_words(cards: Sequence[Card], rules: Rules, words: Words) -> str:
    best = arrange(cards, rules)
    loose = (
        words("alt-loose", cards=words.cards(best.loose), points=best.points)
        if best.loose
        else words("alt-none-loose")
    )
    return " ".join([*_melds(best.melds, rules, words), loose])


def _fitted(sentences: Callable[[Cast, int], Iterable[str]], cast: Cast) -> str:
    for detail in _ALL, _SOME, _LEAST:
        if len(text := " ".join(sentences(cast, detail))) <= LONGEST_ALT:
            break
        cast = [replace(player, name=shortened(player.name)) for player in cast]
    return text


def _melds(melds: Iterable[Meld], rules: Rules, words: Words) -> list[str]:
    told = []
    for meld in melds:
        wild, names = stand_in(meld, rules), [words.card(card) for card in meld]
        if wild and (place := wild_place(meld, rules)) is not None:
            meant = words("card", rank=wild.rank, suit=wild.suit) if wild.suit else str(wild.rank)
            names[place] = words("alt-wild", card=wild.wild, meant=meant)
        told.append(words("alt-meld", cards=", ".join(names)))
    return told
