"""What a game's guide is written with: pages of a walkthrough, and a position editor."""
