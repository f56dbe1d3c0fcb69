"""A server's home: the day's post, and the evening's reminder."""
