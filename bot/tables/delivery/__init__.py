"""Keeping a table's panels, public message and clock true to it."""
