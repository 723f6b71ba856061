"""`@pytest.mark.rules("a.b", ...)` names the rules that a test is about, and holds it to that."""

import pytest

import zombie_nb as znb
from zombie_nb.engine.play import Play
from zombie_nb.engine.runner import Runner


def pytest_configure(config):
    config.addinivalue_line("markers", "rules(*ids): the rules that this test reaches")


@pytest.fixture(autouse=True)
def named_rules_are_reached(request, monkeypatch):
    named = {rule for mark in request.node.iter_markers("rules") for rule in mark.args}
    if not named:
        yield
        return
    reached = set()

    def spy(owner, name, rules_of):
        real = getattr(owner, name)

        def wrapper(self, *args, **kwargs):
            reached.update(rules_of(*args, **kwargs))
            return real(self, *args, **kwargs)

        monkeypatch.setattr(owner, name, wrapper)

    spy(Play, "tell", lambda rule, text, also=(), **_: (rule, *also))
    spy(znb.IllegalMove, "__init__", lambda message, rule=None: (rule,))
    spy(Runner, "_wait", lambda ask: [p.rule for p in getattr(ask, "prompts", {0: ask}).values()])
    yield
    id = request.path.parent.name.replace("_", "-")
    missed = {rule for rule in named - reached if not znb.GAMES[id].rules[rule].descriptive}
    assert not missed, f"No event, prompt or refusal in this test cited {sorted(missed)}."
