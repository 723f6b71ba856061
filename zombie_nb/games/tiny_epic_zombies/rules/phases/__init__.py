"""The rules, in the order of play. They name hooks, and never a particular card."""
