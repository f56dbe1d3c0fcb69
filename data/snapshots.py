"""A game as text. Loading replays nothing, so a corrected rule cannot break a stored game.

To store a new field, give it a default and list it last among its record's fields below: a
snapshot written without it then loads with that default.
"""

import json
from collections.abc import Callable
from functools import lru_cache
from typing import Any, NamedTuple

import orjson

from data import codec
from data.codec import compact
from engine import Card, Game, Move, Rules
from engine.cards import cards_in, mask_of, names_of
from engine.round import Round, Turn
from engine.scoring import Laid, Showdown, Shown

VERSION = 2
dump_rules = lru_cache(maxsize=64)(codec.dump)


@lru_cache(maxsize=64)
def load_rules(text: str) -> Rules:
    return codec.load(Rules, text)


def dump_moves(game: Game) -> str:
    return ",".join(map(str, game.history))


def dump_game(game: Game) -> str:
    return compact({"version": VERSION, **_dump(game, _GAME), **_dump(game.round, _ROUND)})


def load_game(snapshot: str, seed: int, rules: Rules, moves: str) -> Game:
    saved = json.loads(snapshot)
    if saved["version"] > VERSION:
        raise ValueError(f"a snapshot of version {saved['version']} needs a newer release")
    history = tuple(Move.parse(move) for move in moves.split(",") if move)
    return Game(rules, seed, Round(**_load(saved, _ROUND)), history=history, **_load(saved, _GAME))


class _Form(NamedTuple):
    dump: Callable[[Any], Any]
    load: Callable[[Any], Any]


def _dump(record: object, fields: dict[str, _Form]) -> dict[str, Any]:
    return {name: each.dump(getattr(record, name)) for name, each in fields.items()}


def _load(saved: dict[str, Any], fields: dict[str, _Form]) -> dict[str, Any]:
    return {name: each.load(saved[name]) for name, each in fields.items() if name in saved}


def _each(item: _Form) -> _Form:
    return _Form(lambda items: [*map(item.dump, items)], lambda raw: tuple(map(item.load, raw)))


def _row(kind: Callable[..., object], **fields: _Form) -> _Form:
    """A record as a list of its fields, without their names."""
    return _Form(
        lambda record: [each.dump(getattr(record, name)) for name, each in fields.items()],
        lambda raw: kind(**_load(dict(zip(fields, raw, strict=False)), fields)),
    )


def _showdown(**fields: Any) -> Showdown:
    showdown = Showdown(**fields)
    if "grown" in fields or showdown.closer is None:
        return showdown
    # Version 1 had no twins, and only the closer's melds took cards: a card tells who laid it.
    seats = {card: seat for seat, hand in enumerate(showdown.hands) for card in hand.laid_off}
    return showdown._replace(
        grown=tuple(
            Shown(showdown.closer, place, meld, tuple(map(seats.get, meld)))
            for place, meld in enumerate(showdown.spread)
            if seats.keys() & meld
        )
    )


_PLAIN = _Form(lambda value: value, lambda value: value)
_FLAG = _Form(int, bool)
_NUMBERS = _Form(list, tuple)
_CARD = _Form(lambda card: card and card.name, lambda name: name and Card.parse(name))
_CARDS = _Form(names_of, lambda names: tuple(map(Card.parse, names.split())))
_HAND = _Form(lambda hand: names_of(cards_in(hand)), lambda names: mask_of(_CARDS.load(names)))
_TURNS = _each(_row(Turn, seat=_PLAIN, offered=_CARD, took=_FLAG, threw=_CARD, reshuffled=_FLAG))
_LAID = _row(Laid, melds=_each(_CARDS), laid_off=_CARDS, loose=_CARDS, points=_PLAIN)
_SHOWDOWN = _row(
    _showdown,
    number=_PLAIN,
    ending=_PLAIN,
    closer=_PLAIN,
    hands=_each(_LAID),
    spread=_each(_CARDS),
    totals=_NUMBERS,
    turns_taken=_NUMBERS,
    last_lap=_TURNS,
    grown=_each(_row(Shown, owner=_PLAIN, place=_PLAIN, cards=_CARDS, seats=_NUMBERS)),
)


@lru_cache(maxsize=8192)
def _written_once(showdown: Showdown) -> orjson.Fragment:
    """Each later move of its game saves it again."""
    return orjson.Fragment(compact(_SHOWDOWN.dump(showdown)))


_ROUND = {
    **dict.fromkeys(("number", "starter", "turn"), _PLAIN),
    "hands": _each(_HAND),
    "stock": _CARDS,
    "pile": _CARDS,
    "drawn": _CARD,
    "turns": _TURNS,
}
_GAME = {
    **dict.fromkeys(("scores", "winners", "out", "rejoined", "choosing"), _NUMBERS),
    "rounds": _each(_SHOWDOWN._replace(dump=_written_once)),
    "first": _PLAIN,
}
