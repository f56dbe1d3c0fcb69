"""Everything that people read or type, in each language."""
