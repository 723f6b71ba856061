"""The rules. `phases` has them in the order of play, and the rest is what the phases share."""
