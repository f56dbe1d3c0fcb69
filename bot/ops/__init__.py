"""What keeps the process running and watched: the time, tasks, events, limits, logs, metrics."""
