"""The rules of setup and of each phase of a round, in the order of play."""
