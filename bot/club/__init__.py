"""What outlasts a game: the daily challenge, results, ratings, and who people are."""
