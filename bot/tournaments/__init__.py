"""Tournaments. Only the wiring imports this package."""
