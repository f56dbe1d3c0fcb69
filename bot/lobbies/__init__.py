"""Opening a public table, and all that happens before its deal."""
