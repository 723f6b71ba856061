"""What every game owes to content packs. A game's samples are in `tests/games/<folder>/packs/`.

To hunt longer: `MUTANTS=300 MUTANTS_FROM=1000 pytest tests/games/test_packs.py -k mutant`.
"""

import ast
import inspect
import json
import os
from copy import deepcopy
from pathlib import Path

import pytest

import zombie_nb as znb
from tests.games.conformance import conform
from tests.games.kit import profile
from tests.games.packed import mutant, packed, plays_out, reference, slots, with_content
from zombie_nb.engine import bots
from zombie_nb.engine.content import Mistake
from zombie_nb.games import box_of, open_pack, starter_pack
from zombie_nb.probability.asking import pose
from zombie_nb.probability.sampling import count
from zombie_nb.storage.packs.reading import edition_of
from zombie_nb.storage.packs.writing import pinned

pytestmark = pytest.mark.usefixtures("supply_run")

IDS = [*(id for id, box in znb.GAMES.items() if box.content), "supply-run"]
SAMPLES = sorted(Path(__file__).parent.glob("*/packs/*.toml"))
FIRST, MUTANTS = int(os.environ.get("MUTANTS_FROM", 0)), int(os.environ.get("MUTANTS", 1))


@pytest.mark.parametrize("game_id", IDS)
def test_the_starter_gives_the_built_in_game(game_id):
    built_in, box = znb.GAMES[game_id], open_pack(starter_pack(game_id).encode(), "starter.toml")
    assert box is not built_in
    assert box.pack.tables == json.dumps(built_in.content.tables)
    assert dict(box.rules) == dict(built_in.rules)
    assert box.primer == built_in.primer
    games = [
        znb.new_game(game_id, seed=4, pack=pack, **profile(game_id).QUICK[0])
        for pack in (None, box.pack)
    ]
    for game in games:
        while game.prompt and game.moves < 60:
            bots.move(game, game.prompt.seat, game.rules.sensible)
    ours, theirs = (([e.text for e in g.events(0)], g._repr_svg_()) for g in games)
    assert ours == theirs


@pytest.mark.parametrize("game_id", IDS)
def test_a_game_imports_itself_only_relatively(game_id):
    """Otherwise an edition would reach into the built-in game."""
    kind = type(znb.GAMES[game_id])
    for file in Path(inspect.getfile(kind)).parent.rglob("*.py"):
        text = file.read_text(encoding="utf-8")
        if kind.__module__ in text:
            imports = (
                n for n in ast.walk(ast.parse(text)) if isinstance(n, ast.Import | ast.ImportFrom)
            )
            assert not [n for n in imports if kind.__module__ in ast.unparse(n)], file


@pytest.mark.full
@pytest.mark.parametrize("bot", ["sensible", "random"])
@pytest.mark.parametrize("path", SAMPLES, ids=lambda path: f"{path.parts[-3]}-{path.stem}")
def test_a_sample_pack_plays(path, bot):
    box = open_pack(path.read_bytes(), path.name)
    works(box, profile(box.id).QUICK[0], bot, 1)


@pytest.mark.full
@pytest.mark.parametrize("bot", ["random", "sensible"])
@pytest.mark.parametrize("path", SAMPLES, ids=lambda path: f"{path.parts[-3]}-{path.stem}")
def test_a_sample_pack_conforms(path, bot, tmp_path):
    box = open_pack(path.read_bytes(), path.name)
    for setup in profile(box.id).QUICK[:2]:
        if allowed(box, setup):
            conform(box.id, setup | {"pack": path}, bot, 1, tmp_path, everywhere=False)


@pytest.mark.parametrize("seed", range(FIRST, FIRST + MUTANTS))
@pytest.mark.parametrize("game_id", IDS)
def test_a_mutant_is_refused_at_a_place_or_plays(game_id, seed):
    tables, changes = mutant(game_id, seed)
    print(*changes, sep="\n")
    try:
        box = with_content(game_id, tables)
    except Mistake as mistake:
        if not mistake.place:
            raise
        return
    setups = profile(game_id).QUICK
    works(box, setups[seed // 2 % len(setups)], ("sensible", "random")[seed % 2], seed)


@pytest.mark.full
@pytest.mark.parametrize("seed", range(100, 130))
@pytest.mark.parametrize("game_id", IDS)
def test_more_changed_content(game_id, seed):
    test_a_mutant_is_refused_at_a_place_or_plays(game_id, seed)


@pytest.mark.parametrize("game_id", IDS)
def test_markup_and_blanks_in_names_stay_text(game_id):
    tables = deepcopy(znb.GAMES[game_id].content.tables)
    for _, holder, key in slots(tables):
        if key in ("name", "title", "text") and isinstance(holder[key], str):
            holder[key] = "<b>{0.x}%s&" + holder[key][: 500 if key == "text" else 29]
    box = with_content(game_id, tables)
    game = plays_out(box, profile(game_id).QUICK[0], "sensible")
    assert "<b>" not in game._repr_svg_()
    assert any("<b>{0.x}%s&" in event.text.lower() for event in game.events(0))
    reference(box, game.setup)


@pytest.mark.parametrize("game_id", IDS)
def test_a_pack_that_changes_nothing_marks_nothing(game_id):
    box = packed(game_id)
    assert box_of(game_id, box.pack) is box
    assert "pack" not in {rule.source for rule in box.rules.values()}


def allowed(box, setup):
    """A pack may take away a mode or a map that the profile names."""
    options = {key: value for key, value in setup.items() if key not in ("players", "dice")}
    try:
        return box.prepare(setup.get("players"), 1, None, "auto", options)
    except znb.ZombieError:
        return None


def works(box, setup, bot, seed):
    assert edition_of(pinned(box), znb.GAMES, box.id) is box, "a save would change its pack"
    game = plays_out(box, setup if allowed(box, setup) else {}, bot, seed)
    reference(box, game.setup)
    for question in box.questions:
        assert sum(count(pose(question, {}), 3, seed).values()) == 3
