"""Leaderboards, seasons, podiums and a player's record."""
