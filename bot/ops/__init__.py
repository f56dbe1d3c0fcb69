"""What keeps the process running and watched: timers, limits, logs, metrics."""
