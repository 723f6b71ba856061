"""Version 1 saves that meet a corrected rule. The first release wrote these: never remake them."""

import gzip
import json
from pathlib import Path

import pytest

import zombie_nb as znb
from tests.games.kit import ids
from tests.games.tiny_epic_zombies.positions import mall_of, play

SAVES = Path(__file__).parent / "saves"
pytestmark = pytest.mark.filterwarnings("error")


@pytest.fixture
def released(tmp_path):
    def unpack(name):
        path = tmp_path / "game.json"
        path.write_bytes(gzip.decompress((SAVES / f"{name}.json.gz").read_bytes()))
        return path

    return unpack


@pytest.mark.parametrize(
    ("name", "rule", "seat"),
    [
        ("drawing-objectives", "setup.objectives", 0),
        ("choosing-humans", "setup.humans", 1),
        ("choosing-the-zombie", "setup.zombie", 2),
        ("zombie-once-offered", "setup.hand", 2),
        ("supplies", "turn.moves", 0),
        ("push-zombie", "turn.moves", 0),
        ("push-end", "turn.moves", 0),
        ("no-push", "turn.moves", 1),
        ("trap", "turn.moves", 0),
    ],
)
def test_it_opens_whole_where_it_was_left_and_can_be_saved_again(released, name, rule, seat):
    path = released(name)
    log = [event["text"] for event in json.loads(path.read_bytes())["log"]]
    znb.load(path).save(path)
    game = znb.load(path)
    assert (game.prompt.rule, game.prompt.seat) == (rule, seat)
    assert [event.text for event in game.events()] == log
    while game.moves:
        game.undo()


def test_a_setup_that_was_under_way_is_finished_with_nothing_drawn_twice(released):
    game = znb.load(released("choosing-humans"))
    play(game, "hippie doctor keep:janitor athlete popstar greaser")
    assert ids(game) == ["keep:athlete", "keep:popstar", "keep:greaser"]
    mall = mall_of(play(game, "keep:popstar"))
    assert (mall.objectives, game.prompt.rule) == (("cdc", "army", "cure"), "setup.hand")


def test_a_noise_that_would_not_be_made_today_opens_at_the_last_position(released):
    with pytest.warns(UserWarning, match="last position"):
        game = znb.load(released("eaten-by-an-event"))
    assert (len(mall_of(game).zombies), game.prompt.seat) == (5, 1)
