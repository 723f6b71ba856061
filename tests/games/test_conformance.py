"""One test for every game, mode and player count.

Each game's `profile.py` gives `SETUPS` (keywords for `new_game`, all of them for the full run),
`QUICK` (a few of those), and `reshuffle(state, seat, rng)`, which changes, in place, only what that
seat (None: a spectator) cannot know.
"""

import ast
import inspect
import random
from pathlib import Path
from xml.etree import ElementTree

import pytest

import zombie_nb as znb
from tests.games.kit import folder, profile, state_of
from zombie_nb.box import Moment
from zombie_nb.drawing.shapes import Ellipse, Group, Rect, segments
from zombie_nb.drawing.shapes import Path as Outline
from zombie_nb.engine import bots
from zombie_nb.engine.game import Game
from zombie_nb.engine.history import Step
from zombie_nb.engine.plain import clone

MOST_MOVES = 200_000
#: At how many prompts of a game the quick run looks closely.
SAMPLES = 6


def cases(which):
    return [
        pytest.param(id, setup, bot, id=f"{id}-{'-'.join(map(str, setup.values()))}-{bot}")
        for id in znb.GAMES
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


@pytest.mark.parametrize("game_id", znb.GAMES)
def test_conforms_with_manual_dice(game_id, tmp_path):
    setup = profile(game_id).QUICK[0] | {"dice": "manual"}
    conform(game_id, setup, "sensible", 3, tmp_path, everywhere=False)


def conform(game_id, setup, bot_name, seed, tmp_path, everywhere):
    box, rng = znb.GAMES[game_id], random.Random(seed)
    game, bot = znb.new_game(game_id, seed=seed, **setup), box.bots[bot_name]
    seats = dict.fromkeys(range(game.setup.players), bot)
    stops, snapshots = [], {}
    while not game.result:
        assert game.moves < MOST_MOVES, "the game doesn't end"
        now = game.history()
        stops.append(now)
        snapshots.setdefault(id(now.snapshot), (now.snapshot, clone(now.snapshot.state)))
        for seat, prompt in game.prompts.items():
            check_prompt(box, seat, prompt)
        if said := bots.next_remark(game, seats):
            game.say(*said)
        elif bot_name == "random" and rng.random() < 0.1 and (talk := game.remarks(0)):
            game.say(rng.choice(talk), 0)
        else:
            bots.move(game, rng.choice(list(game.prompts)), bot)

    assert game.prompt is None
    assert set(game.result.winners) <= set(seats)
    assert game.result.ending and game.result.reason
    for snapshot, copy in snapshots.values():
        assert snapshot.state == copy, "later play altered a snapshot"
    steps = game.history().forwards()
    for step in steps:
        if not step.snapshot.result:
            box.check(step.snapshot.state, game.setup)
        for event in step.events:
            assert {event.rule, *event.also} <= set(box.rules)
            assert event.text
    for step in steps if everywhere else rng.sample(steps, min(SAMPLES, len(steps))):
        check_playback(game, step, rng)

    sampled = rng.sample(stops, min(SAMPLES, len(stops)))
    for stop in stops if everywhere else sampled:
        then = Game(box, game.setup, stop)
        check_options(then, rng)
        check_boards(then)
        check_secrets(then, rng)
    # A load replays the whole game, so a long game gets it at a few hundred prompts, not at all.
    for stop in stops[:: len(stops) // 200 + 1] if everywhere else sampled:
        check_save(Game(box, game.setup, stop), tmp_path)
    check_save(game, tmp_path)
    check_boards(game)
    ElementTree.fromstring(game._repr_svg_())


def check_prompt(box, seat, prompt):
    assert prompt.seat == seat
    assert prompt.rule in box.rules
    assert prompt.text and prompt.options
    assert len({option.id for option in prompt.options}) == len(prompt.options)
    buttons = {(*option.path, option.short or option.label) for option in prompt.options}
    assert len(buttons) == len(prompt.options), "two options would look alike at the table"


def summary(game):
    return clone(state_of(game)), game.prompts, game.result, game.told, game.history().events


def check_options(game, rng):
    """Every option applies; fork, undo and redo agree."""
    before = summary(game)
    assert summary(game.fork()) == before
    for seat, prompt in game.prompts.items():
        for option in prompt.options:
            game.fork().play(option.id, seat)
        option, fork = rng.choice(prompt.options), game.fork()
        fork.play(option, seat)
        assert summary(game) == before, "playing on a fork changed the original"
        game.play(option, seat)
        assert summary(game) == summary(fork)
        game.undo()
        assert summary(game) == before
        game.redo()
        assert summary(game) == summary(fork)
        game.undo()
        with pytest.raises(znb.IllegalMove):
            game.play("no such option", seat)


def check_save(game, tmp_path):
    game.save(tmp_path / "game.json")
    loaded = znb.load(tmp_path / "game.json")
    assert not loaded.notice
    assert summary(loaded) == summary(game)
    assert loaded.events(0) == game.events(0)
    if game.prompt:
        for each in game, loaded:
            each.play(each.prompt.options[-1])
        assert summary(loaded) == summary(game), "the dice to come differ after loading"


def check_playback(game, step, rng):
    """The board can be drawn at every event."""
    box = game.rules
    for event, state in zip(step.events, game.moments(step), strict=True):
        seat = rng.choice(event.audience or [None, *range(game.setup.players)])
        view = box.view(state, game.setup, seat)
        check_shapes(box.scene(Moment(view, event)).shapes)
        status = box.status(view)
        assert status.phase in ("", *status.phases)
        assert len(status.seats) == game.setup.players


def check_boards(game):
    """The board can be drawn at a prompt, and every click on it is played or refused by a rule."""
    box, log = game.rules, game.events()
    check_shapes(box.scene(Moment(game.view(), log[-1] if log else None)).backdrop)
    for seat, prompt in game.prompts.items():
        legal = {option.id for option in prompt.options}
        for picked in {(), prompt.options[0].path, prompt.options[-1].path}:
            scene = box.scene(Moment(game.view(seat), None, prompt, picked))
            check_shapes(scene.shapes)
            moves = [spot.play for spot in scene.hotspots if spot.play] + [*scene.keys.values()]
            for id in sorted({ids[0] for ids in moves} - legal)[:: len(moves) // 20 + 1]:
                with pytest.raises(znb.IllegalMove) as refusal:
                    game.play(id, seat)
                assert refusal.value.rule in box.rules


def check_shapes(shapes):
    for shape in shapes:
        if isinstance(shape, Group):
            check_shapes(shape.shapes)
        elif isinstance(shape, Outline):
            assert segments(shape.d)
        elif isinstance(shape, Rect | Ellipse):
            assert min(shape[2:4]) >= 0


def check_secrets(game, rng):
    """Two games that differ only in secrets look the same to a seat that can't know them."""
    box, snapshot = game.rules, game.history().snapshot
    for seat in None, *range(game.setup.players):
        other = clone(state_of(game))
        profile(box.id).reshuffle(other, seat, rng)
        assert box.view(other, game.setup, seat) == game.view(seat)

        other = clone(snapshot.state)
        profile(box.id).reshuffle(other, seat, rng)
        box.check(other, game.setup)
        looks = [
            first_look(box, game.setup, snapshot._replace(state=state), seat)
            for state in (snapshot.state, other)
        ]
        assert None in looks or looks[0] == looks[1]


def first_look(box, setup, snapshot, seat):
    """What a seat meets on the way to the next prompt; None if a secret may rightly have shown."""
    game = Game(box, setup, Step(None, snapshot))
    if game.history().earlier or game.history().entries or game.result:
        return None
    if any(event.audience for event in game.history().events):
        return None
    prompt = game.prompts.get(seat)
    if prompt and prompt.chance:
        prompt = prompt.text, {option.id for option in (*prompt.options, *prompt.decoys)}
    return list(game.prompts), prompt, game.events(seat), game.view(seat), game.describe(seat)


@pytest.mark.parametrize("game_id", znb.GAMES)
def test_every_rule_is_named_by_a_test(game_id):
    named = set()
    for file in (Path(__file__).parent / folder(game_id)).glob("test_*.py"):
        for node in ast.walk(ast.parse(file.read_text(encoding="utf-8"))):
            if isinstance(node, ast.Call) and ast.unparse(node.func) == "pytest.mark.rules":
                named |= {ast.literal_eval(argument) for argument in node.args}
    assert named == set(znb.GAMES[game_id].rules)


@pytest.mark.parametrize("game_id", znb.GAMES)
def test_rules_yield_only_through_helpers_and_drop_no_steps(game_id):
    """A forgotten `yield from` skips a rule without a sound, and mypy misses it."""
    files = Path(inspect.getfile(type(znb.GAMES[game_id]))).parent.rglob("*.py")
    sources = {file.name + str(n): file.read_text("utf-8") for n, file in enumerate(files)}
    assert dropped_steps(sources) == []


def test_a_dropped_step_is_noticed():
    source = (
        "def bite(play) -> Steps[None]:\n"
        "    if play.roll(D6):\n"
        "        yield 1\n"
        "def turn(play) -> Steps[None]:\n"
        "    bite(play)\n"
        "    yield from bite(play)\n"
    )
    assert sorted(dropped_steps({"rules.py": source})) == [f"rules.py:{n}" for n in (2, 3, 5)]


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
    calls = {f"play.{helper}" for helper in ("roll", "pool", "draw", "choose", "sealed")}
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
        for node in nodes:
            if node in rules:
                bare = [n for n in ast.walk(node) if isinstance(n, ast.Yield)]
                faults += [f"{name}:{each.lineno}" for each in bare]
            elif isinstance(node, ast.Call) and node not in kept:
                called = ast.unparse(node.func)
                owner, _, last = called.rpartition(".")
                ours = last in names and (owner in modules if owner else last not in plain)
                if ours or called in calls:
                    faults.append(f"{name}:{node.lineno}")
    return faults
