"""The panels that go with a board.

`parts` states one as plain data, `html` shows it on a page, and `painter` in a still picture.
"""
