import pytest

from tests.ui.driver import Driver
from zombie_nb.ui.party import model as party_model


@pytest.fixture
def visit(data, monkeypatch):
    """Opens a page as some browser would."""
    monkeypatch.setattr(party_model, "PASS_AFTER_SECONDS", (0,))

    def page(visitor, door=None, query="", **table):
        monkeypatch.setenv("ZOMBIE_NB_VISITOR", visitor)
        monkeypatch.setenv("QUERY_STRING", query)
        return Driver(door=door()) if door else Driver(**table)

    return page
