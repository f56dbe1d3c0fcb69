"""A person's say over their data."""
