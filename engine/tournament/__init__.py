"""A tournament's points, standings and seating, and what a game is worth to the season."""

from engine.tournament.points import Finish, points_for, season_points
from engine.tournament.ranking import Standing, standings
from engine.tournament.seating import seat

__all__ = ["Finish", "Standing", "points_for", "season_points", "seat", "standings"]
