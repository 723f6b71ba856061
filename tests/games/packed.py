"""What the tests of content packs share."""

import json
import random
from copy import deepcopy
from importlib import import_module
from importlib.util import find_spec
from xml.etree import ElementTree

import pytest

import zombie_nb as znb
from tests.games.conformance import (
    MOST_MOVES,
    check_boards,
    check_playback,
    check_prompt,
    checked_steps,
)
from zombie_nb.engine import bots
from zombie_nb.engine.game import Game
from zombie_nb.games import open_pack
from zombie_nb.storage.packs.reading import edition_of
from zombie_nb.storage.packs.schema import schema_of
from zombie_nb.storage.packs.tidying import collections


def pack_text(game_id, body, name="Test", **header):
    """A pack whose `body` begins on line 6, or a line later for each of `remove` and `replace`."""
    lines = "".join(f"{key} = {json.dumps(paths)}\n" for key, paths in header.items())
    return f'[pack]\nformat = 1\ngame = "{game_id}"\nname = "{name}"\n{lines}\n{body}'


def packed(game_id, body="", **header):
    """The game with a pack in it. Give `pack=box.pack` to `new_game`, `odds` or `position`."""
    return open_pack(pack_text(game_id, body, **header).encode(), "test.toml")


def mistake(game_id, body="", **header):
    """What a pack is refused with."""
    with pytest.raises(znb.ZombieError) as refusal:
        packed(game_id, body, **header)
    assert refusal.value.__cause__ is None, "the schema let it through, and the import failed"
    return str(refusal.value)


def module(box, name):
    """One of an edition's own modules, such as "rules.phases.opening"."""
    return import_module(f"{type(box).__module__}.{name}")


def plays_out(box, setup, bot="random", seed=1):
    """Play a game to its end, checking its prompts, its positions and a few of its boards."""
    game, rng = znb.new_game(box.id, seed=seed, pack=box.pack, **setup), random.Random(seed)
    stops = []
    while not game.result:
        assert game.moves < MOST_MOVES, "the game doesn't end"
        stops.append(game.history())
        seat, prompt = next(iter(game.prompts.items()))
        check_prompt(box, seat, prompt)
        bots.move(game, seat, box.bots[bot])
    steps = checked_steps(game)
    for step in rng.sample(steps, min(2, len(steps))):
        check_playback(game, step, rng)
    for stop in rng.sample(stops, min(2, len(stops))):
        check_boards(Game(box, game.setup, stop))
    ElementTree.fromstring(game._repr_svg_())
    return game


def reference(box, setup):
    """The cards that the guide lists, if the game has a guide."""
    if not find_spec(f"{type(box).__module__}.guide"):
        return []
    guide = module(box, "guide").GUIDE
    assert any(guide.applies(id, setup) for id in box.rules)
    return list(guide.cards(setup))


def with_content(game_id, tables):
    """The game with these tables as its whole content. Raises `Mistake`."""
    whole = list(collections(schema_of(znb.GAMES[game_id])))
    header = {"format": 1, "game": game_id, "name": "Mutant", "replace": whole}
    return edition_of({"pack": header, **tables}, znb.GAMES, game_id)


def slots(value, place=()):
    """Every (place, container, key) in some content."""
    keys = value if isinstance(value, dict) else range(len(value))
    for key in keys:
        yield (*place, key), value, key
        if isinstance(value[key], dict | list):
            yield from slots(value[key], (*place, key))


def mutant(game_id, seed):
    """The built-in content with a few changes of the kinds that owners make, and what they were."""
    rng, tables = random.Random(seed), deepcopy(znb.GAMES[game_id].content.tables)
    changes = []
    for _ in range(rng.choice([1, 1, 2, 3])):
        top = rng.choice(list(tables))
        if found := list(slots(tables[top], (top,))):
            place, holder, key = rng.choice(found)
            # The same key of other entries, or the other items of a list.
            kin = [h[k] for p, h, k in found if len(p) == len(place) and (k == key or h is holder)]
            kin = [each for each in kin if type(each) is type(holder[key])]
            changes.append(f"{place}: {_change(holder, key, kin, rng)}")
    return tables, changes


def _change(holder, key, kin, rng):
    value, luck = holder[key], rng.random()
    if luck < 0.15:
        del holder[key]
        return "deleted"
    if isinstance(holder, list) and luck < 0.3:
        holder.insert(key, deepcopy(value))
        return "repeated"
    if isinstance(holder, dict) and isinstance(value, dict) and luck < 0.7:
        holder[f"{key}-2"] = deepcopy(value)
        return "copied under a new id"
    if isinstance(value, bool):
        holder[key] = not value
    elif isinstance(value, int):
        holder[key] = rng.choice([0, 1, value - 1, value + 1, value + 2, 2 * value, 3 * value, 20])
    elif isinstance(value, str) and value and luck < 0.6:
        at, marks = rng.randrange(len(value)), "".join(kin)
        holder[key] = value[:at] + rng.choice(marks) + value[at + 1 :]
    else:
        holder[key] = deepcopy(rng.choice(kin))
    return repr(holder[key])[:200]
