"""What every game must do, checked as a bot plays it. `test_conformance.py` runs it."""

import random
import re
from dataclasses import replace
from xml.etree import ElementTree

import pytest

import zombie_nb as znb
from tests.games.kit import profile, state_of
from zombie_nb.drawing.shapes import Ellipse, Group, Rect, segments, smallest_text
from zombie_nb.drawing.shapes import Path as Outline
from zombie_nb.engine import bots
from zombie_nb.engine.game import Game
from zombie_nb.engine.history import Step
from zombie_nb.engine.plain import clone
from zombie_nb.engine.rules import SOURCES
from zombie_nb.kit.box import Moment
from zombie_nb.kit.panels import clicks, html
from zombie_nb.kit.panels.parts import Line, Stack

MOST_MOVES = 200_000
#: At how many prompts of a game the quick run looks closely.
SAMPLES = 6
#: A phone enlarges the whole board for the sake of its smallest text.
SMALLEST_TEXT = 13
_A_SOURCE = re.compile(rf"^({'|'.join(SOURCES)})$|(\(|source: )({'|'.join(SOURCES)})\b")


def conform(game_id, setup, bot_name, seed, tmp_path, everywhere):
    game, rng = znb.new_game(game_id, seed=seed, **setup), random.Random(seed)
    box = game.rules
    bot = box.bots[bot_name]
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
    assert game.result.ending in (game.rules.endings or [game.result.ending])
    for snapshot, copy in snapshots.values():
        assert snapshot.state == copy, "later play altered a snapshot"
    steps = checked_steps(game)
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
    check_ending(game)
    ElementTree.fromstring(game._repr_svg_())


def checked_steps(game):
    """Every position is possible, and every event cites rules."""
    box = game.rules
    steps = game.history().forwards()
    for step in steps:
        if not step.snapshot.result:
            box.check(step.snapshot.state, game.setup)
        for event in step.events:
            assert {event.rule, *event.also} <= set(box.rules)
            assert event.text
    return steps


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
        check_moment(box, Moment(view, event, portrait=rng.random() < 0.5))
        status = box.status(view)
        assert status.phase in ("", *status.phases)
        assert len(status.seats) == game.setup.players


def check_boards(game):
    """At a prompt, every click on the board or a panel is played, or refused by a rule."""
    box, log = game.rules, game.events()
    for portrait in False, True:
        scene, _ = check_moment(
            box, Moment(game.view(), log[-1] if log else None, portrait=portrait)
        )
        check_board(scene.backdrop)
    for seat, prompt in game.prompts.items():
        legal = {option.id for option in prompt.options}
        for picked in {(), prompt.options[0].path, prompt.options[-1].path}:
            scene, panels = check_moment(box, Moment(game.view(seat), None, prompt, picked))
            buttons = {spot.play[0] for spot in clicks.hotspots(panels) if spot.play}
            assert buttons <= legal, "a panel lights a move that would be refused"
            moves = [spot.play for spot in scene.hotspots if spot.play] + [*scene.keys.values()]
            for id in sorted({ids[0] for ids in moves} - legal)[:: len(moves) // 20 + 1]:
                with pytest.raises(znb.IllegalMove) as refusal:
                    game.play(id, seat)
                assert refusal.value.rule in box.rules


def check_moment(box, moment):
    scene, panels = box.scene(moment), box.panels(moment)
    check_board(scene.shapes)
    check_panels(box, panels)
    if not moment.decision:
        assert all(spot.info for spot in clicks.hotspots(panels)), "a button answers no question"
    return scene, panels


def check_board(shapes):
    check_shapes(shapes)
    assert round(smallest_text(shapes), 2) >= SMALLEST_TEXT


def check_panels(box, panels):
    """They can be shown, and print no source or rule id."""
    assert html.render(panels, live=True).count("znb-part-panel") == len(panels)
    for part in clicks.within(panels):
        if isinstance(part, Line):
            assert not _A_SOURCE.search(part.text), part.text
            assert not {word.strip(".,()") for word in part.text.split()} & set(box.rules)
        elif isinstance(part, Stack):
            assert part.source in ("", *SOURCES)


def check_ending(game):
    box = game.rules
    for seat in None, *range(game.setup.players):
        if ending := box.ending(game.view(seat), game.result):
            assert ending.headline
            check_panels(box, ending.objectives)
            check_shapes(
                (*ending.picture.backdrop, *ending.picture.shapes) if ending.picture else ()
            )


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
        assert box.view(other, game.setup, seat) == game.view(seat), "a view shows a secret"

        other = clone(snapshot.state)
        profile(box.id).reshuffle(other, seat, rng)
        box.check(other, game.setup)
        one, another = (
            first_look(box, game.setup, snapshot._replace(state=state), seat)
            for state in (snapshot.state, other)
        )
        assert one == another, f"seat {seat} can tell two games apart that differ only in secrets"


def first_look(box, setup, snapshot, seat):
    """All that a seat meets on the way to the next prompt.

    The dice are manual, so that the game also stops before it draws a card.
    """
    game = Game(box, replace(setup, manual=True), Step(None, snapshot))
    prompt = game.prompts.get(seat)
    if prompt and prompt.chance:
        prompt = prompt.text, {option.id for option in (*prompt.options, *prompt.decoys)}
    elif prompt:
        panels = box.panels(Moment(game.view(seat), None, prompt))
        prompt = prompt, panels, refusals(game, seat)
    return list(game.prompts), prompt, game.events(seat), game.view(seat), game.describe(seat)


def refusals(game, seat):
    """What each click on the board that is no legal move would be told."""
    prompt, told = game.prompts[seat], []
    scene = game.rules.scene(Moment(game.view(seat), None, prompt))
    ids = {spot.play[0] for spot in scene.hotspots if spot.play}
    for id in sorted(ids - {option.id for option in prompt.options})[:: len(ids) // 20 + 1]:
        with pytest.raises(znb.IllegalMove) as refusal:
            game.play(id, seat)
        told.append(str(refusal.value))
    return told
