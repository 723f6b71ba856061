"""Positions on the real boards, and the trials that the games' own rules play from them."""
