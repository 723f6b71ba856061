"""The odds of anything in a game: every way that it can go on, or a sample of them."""
