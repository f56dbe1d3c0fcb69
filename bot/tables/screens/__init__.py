"""What to show, as plain data. Nothing here sends, draws or waits."""
