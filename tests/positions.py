"""Games that start near what a test is about."""

from dataclasses import replace

from engine import Card, Game, Move, Rules, computer
from engine.cards import cards_in, joined, mask_of
from engine.pack import pack_of

CAN_CUT = "4c 5c 6c 2o 2e 2b 1e"
ONE_FROM_CHINCHON = "1b 2b 3b 4b 5b 6b 12o"
JUNK = "1o 4o 12o 3c 10c 7e 11b"


def cards(text):
    return tuple(map(Card.parse, text.split()))


def position(*hands, stock="", pile="", turn=0, scores=None, rules=None, seats=None, game=None):
    """A game with these hands, these cards on top of the stock (first drawn first) and this pile.

    Seats without a hand of their own get cards that make as few melds as can be.
    """
    game = game or Game.new(seats or max(len(hands), 2), 7, rules or Rules())
    named = cards(" ".join((*filter(None, hands), stock, pile)))
    pack = pack_of(game.rules)
    rest = list(pack.every_card)
    for card in named:
        rest.remove(card)
    held = []
    for seat in range(len(game.scores)):
        hand = mask_of(cards(hands[seat] or "")) if seat < len(hands) else 0
        while hand.bit_count() < 7:
            card = max(rest, key=lambda c: (not (pack.partners[c.bit] | c.bit) & hand, c.rank))
            rest.remove(card)
            hand = joined(hand, card.bit)
        held.append(hand)
    top = cards(pile) or (rest.pop(),)
    now = game.round._replace(
        turn=turn,
        hands=tuple(held),
        stock=(*rest, *reversed(cards(stock))),
        pile=top,
        drawn=None,
        turns=(),
    )
    return replace(game, round=now, scores=scores or game.scores)


def play(game, *moves):
    for move in moves:
        game = game.play(Move.parse(move))
    return game


def play_out(game, level="normal"):
    while not game.over:
        game = game.play(computer(level).choose(game.view(game.turn)))
    return game


def has_every_card(game):
    now = game.round
    found = [*now.stock, *now.pile, *(card for hand in now.hands for card in cards_in(hand))]
    if game.choosing or game.concluded:
        return not found
    if game.over and game.history[-1].kind == "cut":
        found.append(game.history[-1].card)
    return sorted(found) == sorted(pack_of(game.rules).every_card)
