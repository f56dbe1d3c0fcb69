"""Tournaments: their one writer, and the changes that it makes. Nothing here sends anything."""
