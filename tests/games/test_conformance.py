"""One test for every game, mode and player count.

Each game's `profile.py` gives `SETUPS` (keywords for `new_game`, all of them for the full run),
`QUICK` (a few of those), and `reshuffle(state, seat, rng)`, which changes, in place, only what that
seat (None: a spectator) cannot know.
"""

import ast
import inspect
from pathlib import Path

import pytest

import zombie_nb as znb
from tests.games.conformance import conform
from tests.games.kit import folder, profile

pytestmark = pytest.mark.usefixtures("supply_run")

#: The last is the worked game of docs/adding-a-game.md.
IDS = [*znb.GAMES, "supply-run"]


def cases(which):
    return [
        pytest.param(id, setup, bot, id=f"{id}-{'-'.join(map(str, setup.values()))}-{bot}")
        for id in IDS
        for setup in getattr(profile(id), which)
        for bot in ("random", "sensible")
    ]


@pytest.mark.parametrize(("game_id", "setup", "bot"), cases("QUICK"))
def test_conforms_at_sampled_prompts(game_id, setup, bot, tmp_path):
    conform(game_id, setup, bot, 1, tmp_path, everywhere=False)


@pytest.mark.full
@pytest.mark.parametrize(("game_id", "setup", "bot"), cases("SETUPS"))
def test_conforms_at_every_prompt(game_id, setup, bot, tmp_path):
    conform(game_id, setup, bot, 2, tmp_path, everywhere=True)


@pytest.mark.parametrize("game_id", IDS)
def test_conforms_with_manual_dice(game_id, tmp_path):
    setup = profile(game_id).QUICK[0] | {"dice": "manual"}
    conform(game_id, setup, "sensible", 3, tmp_path, everywhere=False)


@pytest.mark.parametrize("game_id", IDS)
def test_every_rule_is_named_by_a_test(game_id):
    named = set()
    for file in (Path(__file__).parent / folder(game_id)).glob("test_*.py"):
        for node in ast.walk(ast.parse(file.read_text(encoding="utf-8"))):
            if isinstance(node, ast.Call) and ast.unparse(node.func) == "pytest.mark.rules":
                named |= {ast.literal_eval(argument) for argument in node.args}
    assert named == set(znb.GAMES[game_id].rules)


@pytest.mark.parametrize("game_id", IDS)
def test_every_tip_is_for_a_rule(game_id):
    box = znb.GAMES[game_id]
    assert box.tips and set(box.tips) <= set(box.rules)


@pytest.mark.parametrize("game_id", IDS)
def test_rules_yield_only_through_helpers_and_drop_no_steps(game_id):
    """A forgotten `yield from` skips a rule without a sound, and mypy misses it."""
    files = Path(inspect.getfile(type(znb.GAMES[game_id]))).parent.rglob("*.py")
    sources = {file.name + str(n): file.read_text("utf-8") for n, file in enumerate(files)}
    assert dropped_steps(sources) == []


@pytest.mark.parametrize("game_id", IDS)
def test_no_rule_asks_whether_anyone_is_listening(game_id):
    files = Path(inspect.getfile(type(znb.GAMES[game_id]))).parent.rglob("*.py")
    # A question may hand the listener on to a `Play` of its own.
    rules = [file for file in files if file.parent.name != "odds"]
    assert [file.name for file in rules if ".listener" in file.read_text("utf-8")] == []


def test_a_dropped_step_is_noticed():
    source = (
        "def bite(play) -> Steps[None]:\n"
        "    if play.roll(D6):\n"
        "        yield 1\n"
        "def turn(play) -> Steps[None]:\n"
        "    bite(play)\n"
        "    yield from bite(play)\n"
        "    TURN.take(play)\n"
    )
    assert sorted(dropped_steps({"rules.py": source})) == [f"rules.py:{n}" for n in (2, 3, 5, 7)]


def dropped_steps(sources):
    trees = {name: ast.parse(source) for name, source in sources.items()}
    rules = [
        node
        for tree in trees.values()
        for node in ast.walk(tree)
        if isinstance(node, ast.FunctionDef)
        and node.returns
        and ast.unparse(node.returns).startswith("Steps[")
    ]
    calls = {f"play.{helper}" for helper in ("roll", "pool", "draw", "choose", "ask", "sealed")}
    names = {rule.name for rule in rules}
    faults = []
    for name, tree in trees.items():
        nodes = list(ast.walk(tree))
        # A function of this file that isn't a rule may share its name with one elsewhere.
        plain = {n.name for n in nodes if isinstance(n, ast.FunctionDef) and n not in rules}
        modules = {
            a.asname or a.name for n in nodes if isinstance(n, ast.ImportFrom) for a in n.names
        }
        kept = [n.value for n in nodes if isinstance(n, ast.YieldFrom | ast.Return)]
        kept += [n.body for n in nodes if isinstance(n, ast.Lambda)]
        for node in nodes:
            if node in rules:
                bare = [n for n in ast.walk(node) if isinstance(n, ast.Yield)]
                faults += [f"{name}:{each.lineno}" for each in bare]
            elif isinstance(node, ast.Call) and node not in kept:
                called = ast.unparse(node.func)
                owner, _, last = called.rpartition(".")
                ours = last in names and (owner in modules if owner else last not in plain)
                of_a_menu = last in ("ask", "take") and owner.rpartition(".")[2].isupper()
                if ours or of_a_menu or called in calls:
                    faults.append(f"{name}:{node.lineno}")
    return faults
