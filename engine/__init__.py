"""The game of Chinchón: pure, immutable, and free of any language."""

from engine.cards import Card
from engine.computers import computer
from engine.game import Game
from engine.melds import arrange
from engine.moves import IllegalMove, Move
from engine.rules import Rules

__all__ = ["Card", "Game", "IllegalMove", "Move", "Rules", "arrange", "computer"]
