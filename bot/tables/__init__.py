"""What every game needs: the store, seats, turns, the panel and results."""
