"""The New game form puts each refusal under its cause, in the form's own words."""

import pytest

import zombie_nb as znb
from tests.ui.driver import Driver, walk
from tests.ui.test_sheets import choose

MALL, PLAGUE, TINY = "zombie-mall", "zombie-plague", "tiny-epic-zombies"


def opened(game):
    driver = Driver(znb.new_game(game, seed=1), {})
    driver.press("New game")
    return driver, driver.screen.sheets._forms[game]


def refused_after(form):
    """The control that the refusal follows, or None if there is no refusal."""
    shown = list(walk(form.widget))
    notices = [n for n, each in enumerate(shown) if "znb-notice" in each._dom_classes]
    return shown[notices[0] - 1] if notices else None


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
        (TINY, 2, {"objectives": ("cdc", "cure", "army", "source")}, "Choose three", "Name three"),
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
