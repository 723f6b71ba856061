"""The New game form puts each refusal under its cause, in the form's own words."""

import pytest

import zombie_nb as znb
from tests.ui.driver import Driver, walk
from tests.ui.test_sheets import choose
from zombie_nb.engine.parameters import SomeOf
from zombie_nb.ui.table.ticks import Ticks

MALL, PLAGUE, TINY = "zombie-mall", "zombie-plague", "tiny-epic-zombies"


def opened(game):
    driver = Driver(znb.new_game(game, seed=1), {})
    driver.press("New game")
    return driver, driver.screen.sheets._forms[game]


def refused_after(form):
    """The control that the refusal follows, or None if there is no refusal."""
    shown = list(walk(form.widget))
    notices = [n for n, each in enumerate(shown) if "znb-notice" in each._dom_classes]
    if not notices:
        return None
    before = shown[notices[0] - 1]
    return next((each for each in form.options.values() if before in walk(each)), before)


@pytest.mark.parametrize(
    ("game", "players", "options", "words", "typed"),
    [
        (MALL, 1, {"scenario": ("long-arm",)}, "The Long Arm of the Law needs", "'long-arm'"),
        (MALL, 3, {"rounds": 0}, "Round limit must be a whole number from 1 to 500", "rounds must"),
        (MALL, 3, {"most_kills": -1}, "Points for the most kills must be", "most_kills must"),
        (MALL, 3, {"scenario": ()}, "Choose at least one of the scenarios.", "'escape'"),
        (PLAGUE, 1, {"zombies": "player"}, "“Nobody: they are automatic”", "zombies='auto'"),
        (PLAGUE, 1, {"rise": True}, "only in 28 Days Later. Tick", "aftermath=True"),
        (PLAGUE, 1, {"rounds": 5000}, "Rounds before a draw must be", "rounds must"),
        (TINY, 1, {"mode": "coop"}, "“Team (2-4)” is not for 1 player. Choose “Solo”", "'solo'"),
        (TINY, 5, {"difficulty": "epic"}, "only in “Team (2-4)” or “Solo”", "'coop'"),
        (TINY, 2, {"objectives": ("cdc", "cure", "source", "army")}, "Choose three", "Name three"),
    ],
)
def test_an_option_is_refused_by_its_label_in_the_form_and_by_its_id_in_code(
    game, players, options, words, typed
):
    driver, form = opened(game)
    ((name, value),) = options.items()
    before, form.players.value, form.options[name].value = driver.game, players, value
    driver.press("Start the game")
    assert refused_after(form) is form.options[name]
    assert words in driver.text("notice") and typed not in driver.text("notice")
    assert (driver.game, form.options[name].value) == (before, value)
    with pytest.raises(znb.ZombieError, match=typed):
        znb.new_game(game, players, **options)


def test_a_refusal_moves_from_cause_to_cause_and_goes_when_all_is_well():
    driver, form = opened("mall-of-horror")
    form.names[0].value, form.names[2].value, form.seed.value = "Ann", "ann", "<b>"
    driver.press("Start the game")
    assert refused_after(form) is form.kinds[2] and "Two players" in driver.text("notice")
    form.names[2].value = "Bob"
    driver.press("Start the game")
    assert refused_after(form) is form.seed and "Two players" not in driver.text("notice")
    choose(form.pack.upload, "my.toml", b"[")
    assert refused_after(form) is form.pack.upload and "my.toml" in driver.text("notice")
    form.seed.value = "0"
    driver.press("Start the game")
    assert (refused_after(form), driver.game.setup.seed) == (None, 0)


def test_several_scenarios_are_ticked_and_the_form_starts_with_those_in_play():
    driver = Driver(znb.new_game(MALL, 3, scenario="field-trip"), {})
    driver.press("New game")
    ticks = driver.find("ticks")[0].children[1:]
    assert ["Field Trip" in tick.description for tick in ticks] == [tick.value for tick in ticks]
    ticks[0].value = True
    driver.press("Start the game")
    assert driver.game.setup.options["scenario"] == ("escape", "field-trip")


def test_a_tick_box_has_its_line_as_text():
    option = SomeOf("x", "X", None, ("a", "b"), labels={"a": "<A>"}, notes={"a": "Run & <hide>."})
    _, *ticks = Ticks(option, ()).children
    lines = ["<b>&lt;A&gt;</b> <i>Run &amp; &lt;hide&gt;.</i>", "<b>b</b>"]
    assert [tick.description for tick in ticks] == lines
