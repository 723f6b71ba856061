"""A pack with a real game: from the commands, in workers, and from earlier releases."""

import warnings
from fractions import Fraction
from pathlib import Path

import pytest
from typer.testing import CliRunner

import zombie_nb as znb
from tests.games.packed import plays_out
from zombie_nb.cli import cli
from zombie_nb.games import open_pack

ROOT = Path(__file__).parents[2]
RELEASED = ROOT / "tests/released/packs"
PACK = RELEASED / "zombie-plague-v1.toml"


def command(*words):
    return CliRunner().invoke(cli, [*map(str, words)], catch_exceptions=False).output


@pytest.mark.full
@pytest.mark.parametrize("path", sorted(RELEASED.iterdir()), ids=lambda path: path.name)
def test_every_released_format_still_opens_and_plays(path):
    assert plays_out(open_pack(path.read_bytes(), path.name), {}, "sensible").result


def test_a_released_save_still_has_its_pack():
    with warnings.catch_warnings(action="ignore"):  # a corrected rule may stop the moves replaying
        box = znb.load(ROOT / "tests/engine/saves/zombie-plague-packed-v1.json").rules
    assert box.pack.name == "Zoë's box"
    assert {"wrench", "shovel"} & set(box.content["cards"]) == {"shovel"}
    assert znb.odds("zombie-plague/start-car", tries=1, pack=box.pack)[True] == Fraction(1, 3)


def test_the_starter_is_written_once_and_the_commands_follow_it(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert "zombie-plague.toml" in command("pack", "Zombie Plague")
    file = tmp_path / "zombie-plague.toml"
    mine = file.read_text("utf-8").replace("starts_on = 6", "starts_on = 4")
    file.write_text(mine, "utf-8")
    with pytest.raises(znb.ZombieError, match="already exists"):
        command("pack", "zombie-plague")
    assert file.read_text("utf-8") == mine

    assert "(1/2)" in command("odds", "zombie-plague/start-car", "tries=1", "--pack", file)
    assert "shovel" in command("odds", "--pack", PACK)
    report = command("simulate", "zombie-plague", "rounds=2", "--games", 1, "--pack", file)
    assert "Zombie Plague (My box)" in report


@pytest.mark.full
def test_workers_play_the_pack():
    asked = {"games": 4, "seed": 1, "rounds": 12}
    plain, here, there = (
        znb.simulate("zombie-plague", pack=pack, workers=workers, **asked).csv()
        for pack, workers in [(None, 1), (PACK, 1), (PACK, 2)]
    )
    assert plain != here == there


def test_the_manual_shows_its_pack_and_its_mistake_as_they_are():
    page, pack = (
        (ROOT / "docs" / name).read_text("utf-8") for name in ("packs.md", "our-box.toml")
    )
    assert f"```toml\n{pack}```" in page
    with pytest.raises(znb.ZombieError) as refusal:
        open_pack(pack.replace("kills_on", "kils_on").encode(), "our-box.toml")
    assert str(refusal.value).partition(" Choose from")[0] in page
