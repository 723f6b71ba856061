"""Trials that build a lesson's picture. `builder` counts them into a `target`, and `film` turns
what it has seen into drawings and timings for the page to play."""
