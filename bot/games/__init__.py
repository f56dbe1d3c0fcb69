"""Finished games: their list, their replay, and passing their deals on."""
