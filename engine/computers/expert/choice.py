"""The expert's choice: the network's, but for a few things that are too certain to estimate."""

from engine.cards import FIRSTS, Card, cards_in, joined, without
from engine.computers.expert.plain import contenders, plain_draw
from engine.computers.expert.position import Position
from engine.computers.expert.standing import TO_THE_LIMIT
from engine.computers.normal import wilds_to_keep
from engine.melds import cut_score
from engine.moves import DISCARD, PILE, REJOIN, RETIRE, STOCK, Move
from engine.pack import pack_of
from engine.view import View

POINT = 0.02
"""About what one point is worth, early in a game."""
_WIN = 10.0  # above anything that the network gives
_PATIENCE = 12  # laps; after them it cuts when it can, so that no round drags on
_A_HAIR = 1e-6
_NEAR = 15  # points from the limit, at which a rival caught by a cut may well pass it
_BRINK = 3  # the same, at which they all but must
_OUT_OF_REACH = 40  # a lead that the leader's loose cards will hardly undo


class Expert:
    def choose(self, view: View) -> Move:
        if STOCK in view.moves and (plain := plain_draw(view)):
            return plain
        if view.drawn and view.moves[-1].kind == "discard":
            card, *others = contenders(view.held, _spare(view), view)
            if not others:
                return DISCARD[card]
        worth = weigh(view, every_move=False)
        return max(worth, key=worth.__getitem__)


def weigh(view: View, *, every_move: bool = True) -> dict[Move, float]:
    """What each legal move is worth to this seat, in an order that the view fixes."""
    if not view.moves:
        raise ValueError("it is not this seat's turn")
    if view.moves[0] == REJOIN:
        return {REJOIN: 0.0, RETIRE: -10 * POINT}
    position, pack = Position(view), pack_of(view.rules)
    if view.drawn:
        return weigh_endings(position, every_move)
    if view.held in pack.chinchones:
        return {STOCK: _WIN, PILE: 0.0}  # the pile's card could not be thrown back
    endings, top = weigh_endings(position, every_move=False), view.pile[-1].bit
    taking, drawing = max(endings.values()), position.drawing()
    eight, plain = joined(view.held, top), plain_draw(view)
    scores = _cut_scores(eight, endings, view)
    if plain == STOCK:
        taking = min(taking, drawing - _A_HAIR)
    elif plain == PILE:
        drawing = min(drawing, taking - _A_HAIR)
    elif top & wilds_to_keep(eight, pack) or (scores and _must_cut(position, min(scores.values()))):
        drawing = min(drawing, taking - POINT)
    return {STOCK: drawing, PILE: taking}


def weigh_endings(position: Position, every_move: bool) -> dict[Move, float]:
    """The worth of each way to end the turn; before the draw, with the pile's card in hand."""
    view, pack = position.view, pack_of(position.view.rules)
    eight, spare = joined(view.held, 0 if view.drawn else view.pile[-1].bit), _spare(view)
    likely = contenders(eight, spare, view)
    worth = position.endings(eight, spare if every_move else likely)
    if won := [
        move for move in worth if move.card and without(eight, move.card.bit) in pack.chinchones
    ]:
        return worth | dict.fromkeys(won, _WIN)
    if len(likely) < len(spare):
        ceiling = max(worth[DISCARD[card]] for card in likely) - _A_HAIR
        return {m: value if m.card in likely else min(value, ceiling) for m, value in worth.items()}
    sound = [DISCARD[card] for card in spare if not card.bit & wilds_to_keep(eight, pack)]
    if scores := _cut_scores(eight, worth, view):
        least = min(scores.values())
        cuts = [move for move in scores if scores[move] == least]
        cuts = [move for move in cuts if move.card and not move.card.bit & pack.wilds] or cuts
        if _must_cut(position, least):
            sound = cuts
        elif not _cut_loses(position, least):
            sound += cuts
    ceiling = max(worth[move] for move in sound) - POINT
    return {move: value if move in sound else min(value, ceiling) for move, value in worth.items()}


def _spare(view: View) -> list[Card]:
    """Those that may go at the end of this turn."""
    top = 0 if view.drawn else view.pile[-1].bit
    held = cards_in(view.held & FIRSTS & ~top)
    return [card for card in held if not view.drawn or DISCARD[card] in view.moves]


def _cut_scores(eight: int, moves: dict[Move, float], view: View) -> dict[Move, int]:
    return {
        move: cut_score(without(eight, move.card.bit), view.rules) or 0
        for move in moves
        if move.kind == "cut" and move.card
    }


def _must_cut(position: Position, score: int) -> bool:
    """Whether the round has gone on long enough, or a cut could win the game there and then."""
    mine, *theirs = position.standing.room
    if position.memory.turns >= _PATIENCE * (1 + len(theirs)):
        return True
    return _ends_at_the_limit(position) and min(theirs) <= _NEAR and mine - score > max(theirs)


def _cut_loses(position: Position, score: int) -> bool:
    mine, *theirs = position.standing.room
    ends = _ends_at_the_limit(position) and (min(theirs) <= _BRINK or score >= mine)
    return ends and max(theirs) - (mine - score) > _OUT_OF_REACH


def _ends_at_the_limit(position: Position) -> bool:
    return position.standing.format == TO_THE_LIMIT
