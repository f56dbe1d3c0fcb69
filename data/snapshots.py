"""A game as text. Loading replays nothing, so a corrected rule cannot break a stored game."""

import json
from dataclasses import asdict
from functools import lru_cache
from typing import Any

from engine import Card, Game, Move, Rules
from engine.cards import cards_in, mask_of, names_of
from engine.round import Round, Turn
from engine.scoring import Laid, Showdown

VERSION = 1
compact = json.JSONEncoder(separators=(",", ":"), check_circular=False).encode


def dump_rules(rules: Rules) -> str:
    return compact(asdict(rules))


@lru_cache(maxsize=64)
def load_rules(text: str) -> Rules:
    return Rules(**json.loads(text))


def dump_moves(game: Game) -> str:
    return ",".join(map(str, game.history))


def dump_game(game: Game) -> str:
    now = game.round
    return compact(
        {
            "version": VERSION,
            "scores": game.scores,
            "winners": game.winners,
            "out": game.out,
            "rejoined": game.rejoined,
            "choosing": game.choosing,
            "number": now.number,
            "starter": now.starter,
            "turn": now.turn,
            "hands": [names_of(cards_in(hand)) for hand in now.hands],
            "stock": names_of(now.stock),
            "pile": names_of(now.pile),
            "drawn": now.drawn and now.drawn.name,
            "turns": _dump_turns(now.turns),
            "rounds": [_dump_showdown(showdown) for showdown in game.rounds],
        }
    )


def load_game(snapshot: str, seed: int, rules: Rules, moves: str) -> Game:
    saved = json.loads(snapshot)
    if saved["version"] != VERSION:
        raise ValueError(f"a snapshot of version {saved['version']} needs a newer release")
    return Game(
        rules,
        seed,
        Round(
            saved["number"],
            saved["starter"],
            saved["turn"],
            tuple(mask_of(_cards(hand)) for hand in saved["hands"]),
            _cards(saved["stock"]),
            _cards(saved["pile"]),
            saved["drawn"] and Card.parse(saved["drawn"]),
            _load_turns(saved["turns"]),
        ),
        tuple(saved["scores"]),
        tuple(_load_showdown(*showdown) for showdown in saved["rounds"]),
        tuple(Move.parse(move) for move in moves.split(",") if move),
        tuple(saved["winners"]),
        tuple(saved["out"]),
        tuple(saved["rejoined"]),
        tuple(saved["choosing"]),
    )


def _dump_showdown(showdown: Showdown) -> list[object]:
    return [
        showdown.number,
        showdown.ending,
        showdown.closer,
        [
            (
                [*map(names_of, hand.melds)],
                names_of(hand.laid_off),
                names_of(hand.loose),
                hand.points,
            )
            for hand in showdown.hands
        ],
        [*map(names_of, showdown.spread)],
        showdown.totals,
        showdown.turns_taken,
        _dump_turns(showdown.last_lap),
    ]


def _load_showdown(*fields: Any) -> Showdown:
    number, ending, closer, hands, spread, totals, turns_taken, last_lap = fields
    return Showdown(
        number,
        ending,
        closer,
        tuple(
            Laid(tuple(map(_cards, melds)), _cards(laid_off), _cards(loose), points)
            for melds, laid_off, loose, points in hands
        ),
        tuple(map(_cards, spread)),
        tuple(totals),
        tuple(turns_taken),
        _load_turns(last_lap),
    )


def _dump_turns(turns: tuple[Turn, ...]) -> list[object]:
    return [
        (seat, offered.name, int(took), threw and threw.name, int(reshuffled))
        for seat, offered, took, threw, reshuffled in turns
    ]


def _load_turns(turns: list[Any]) -> tuple[Turn, ...]:
    return tuple(
        Turn(seat, Card.parse(offered), bool(took), threw and Card.parse(threw), bool(reshuffled))
        for seat, offered, took, threw, reshuffled in turns
    )


def _cards(names: str) -> tuple[Card, ...]:
    return tuple(map(Card.parse, names.split()))
