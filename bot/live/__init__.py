"""The mechanisms that keep messages, clocks and records true. They know no feature."""
