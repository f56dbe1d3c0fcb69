"""The lesson's game: arranged deals, played by the real engine and never stored."""

from dataclasses import replace
from functools import cache
from typing import NamedTuple

from bot.lesson.steps import CUT, NEXT, STEPS
from bot.live.request import Caller
from bot.tables.lobby import deal
from bot.tables.view import TableView
from bot.tables.viewing import view_of
from data.model.table import Lobby, Terms
from engine import Card, Game, Move, Rules
from engine.cards import mask_of
from engine.pack import pack_of

LEARNER, RIVAL = 0, 1
_TERMS = Terms("lesson", Rules(), size=2)


class _Deal(NamedTuple):
    learner: str
    rival: str
    pile: str
    stock: str = ""
    """Its top cards, in the order in which they are drawn."""
    rival_turn: tuple[str, ...] = ()
    """The rival has one turn in a round at most."""


_DEALS = (
    _Deal(
        "4c 5c 6c 2o 2e 7e 12b", "5o 6o 7o 3e 4b 10e 11b", "2b", "6b 1b", ("stock", "discard 11b")
    ),
    _Deal("1o 1c 1b 6e 11e 3b 4o", "3e 4e 5e 11o 11c 2c 12o", "11b", "", ("pile", "cut 12o")),
    _Deal(
        "6o 7o 3o 3c 3e 3b 1c", "12c 12e 12b 2b 5e 6c 10o", "11c", "5b 7b", ("stock", "discard 10o")
    ),
    _Deal(
        "1b 2b 3b 5b 6b 7b 12o", "10o 10c 2e 5o 6o 7e 4c", "11e", "10e 4b", ("stock", "discard 4c")
    ),
)


def lesson_view(caller: Caller, number: int) -> TableView:
    lobby = Lobby(terms=_TERMS, guild=caller.guild, channel=caller.channel, seats=(caller.seat,))
    return view_of(deal(lobby, _game_at(number)), LEARNER)


@cache
def _game_at(number: int) -> Game:
    if number == 0:
        return _arranged(Game.new(_TERMS.size, 0, _TERMS.rules))
    before, game = STEPS[number - 1], _game_at(number - 1)
    if before.showdown:
        game = _after_rival(_arranged(game))
        return game.play(Move("stock")) if STEPS[number].drawn else game
    if before.answers[0] in (NEXT, CUT):
        return game
    game = game.play(Move.parse(before.answers[0]))
    return game if STEPS[number].showdown else _after_rival(game)


def _arranged(game: Game) -> Game:
    """The game with our cards in place of those that it has just dealt."""
    dealt = _DEALS[game.round.number - 1]
    learner, rival, pile, top = map(_cards, (dealt.learner, dealt.rival, dealt.pile, dealt.stock))
    rest = [c for c in pack_of(game.rules).every_card if c not in (*learner, *rival, *pile, *top)]
    hands, stock = (mask_of(learner), mask_of(rival)), (*rest, *reversed(top))
    return replace(game, round=game.round._replace(hands=hands, stock=stock, pile=pile))


def _after_rival(game: Game) -> Game:
    if game.turn == RIVAL:
        for move in _DEALS[game.round.number - 1].rival_turn:
            game = game.play(Move.parse(move))
    return game


def _cards(names: str) -> tuple[Card, ...]:
    return tuple(map(Card.parse, names.split()))
