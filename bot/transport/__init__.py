"""Screens as plain data, sending them, and what to do when Discord refuses."""
