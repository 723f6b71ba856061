import logging

import pytest


@pytest.fixture(autouse=True)
def faults():
    """What the table's guard caught. A test that expects a fault must take it off the list."""
    caught = []
    handler = logging.Handler()
    handler.emit = caught.append
    logging.getLogger("zombie_nb").addHandler(handler)
    yield caught
    logging.getLogger("zombie_nb").removeHandler(handler)
    if caught:
        raise caught[0].exc_info[1]
