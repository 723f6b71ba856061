import base64
import re
from datetime import UTC, datetime

import pytest

import zombie_nb as znb
from tests.ui.driver import Driver


def form(driver):
    driver.press("New game")
    return driver.screen.sheets._forms["mall-of-horror"]


def download(driver):
    return driver.held_save()


def choose(uploader, name, content):
    file = {"name": name, "type": "", "size": len(content), "content": memoryview(content)}
    uploader.value = [{**file, "last_modified": datetime.now(UTC)}]


def upload(driver, content):
    driver.press("Load")
    choose(driver.screen.sheets._load.upload, "my.json", content)


def test_the_form_seats_people_and_bots_with_names_options_and_a_seed():
    driver = Driver()
    sheet = form(driver)
    assert sheet.seed.value == ""
    sheet.players.value = 5
    sheet.names[1].value, sheet.kinds[1].value, sheet.kinds[4].value = "Zoë", "person", "random"
    sheet.options["talk"].value, sheet.seed.value = False, " 42 "
    driver.press("Start the game")
    setup, model = driver.game.setup, driver.screen.model
    assert (setup.names[:2], setup.seed, dict(setup.options)) == (
        ("Red", "Zoë"),
        42,
        {"talk": False},
    )
    assert (model.people, model.bots[4].name) == ([0, 1], "random")


@pytest.mark.parametrize(
    ("seed", "name", "cause"),
    [("abc", "", "seed must be a whole number"), ("", "blue", "Two players")],
)
def test_a_bad_form_says_why_and_keeps_both_the_game_and_the_entries(seed, name, cause):
    driver = Driver()
    game, sheet = driver.game, form(driver)
    sheet.seed.value, sheet.names[0].value = seed, name
    driver.press("Start the game")
    assert cause in driver.text("notice")
    assert (driver.game, sheet.seed.value, driver.screen.sheets.is_open) == (game, seed, True)


def test_the_forms_starter_pack_is_edited_uploaded_played_and_saved():
    driver = Driver()
    game, sheet = driver.game, form(driver)
    starter = base64.b64decode(re.search(r'base64,([^"]*)', driver.html("about"))[1]).decode()
    choose(sheet.pack.upload, "my.toml", starter.replace("points", "pionts").encode())
    assert "Did you mean 'points'" in driver.text("notice") and driver.game is game

    mine = starter.replace("points = 7", "points = 9").replace("My box", "<b>Zoë's")
    choose(sheet.pack.upload, "my.toml", mine.encode("utf-16"))
    assert "pionts" not in driver.text("notice") and "<b>Zoë's" in driver.text("about")
    sheet.seed.value = " 1,000 "
    driver.press("Start the game")
    assert "17 pts" in driver.text("players") and driver.game.setup.seed == 1000

    other = Driver()
    upload(other, download(driver))
    assert "17 pts" in other.text("players")
    form(other)
    other.press("Use no pack")
    other.press("Start the game")
    assert "15 pts" in other.text("players")


def test_a_download_loads_at_another_table_with_its_bots_and_from_code(tmp_path):
    first = Driver(bots={0: "random", 1: "sensible", 3: "sensible"})
    first.press("Continue")
    first.follow_hint()
    save = download(first)

    second = Driver()
    upload(second, save)
    assert second.game.describe(2) == first.game.describe(2)
    assert (second.screen.model.people, second.screen.model.bots[0].name) == ([2], "random")
    (tmp_path / "game.json").write_bytes(save)
    assert znb.load(tmp_path / "game.json").prompt == first.game.prompt


def test_a_broken_upload_names_its_cause_and_the_game_goes_on():
    driver = Driver()
    game = driver.game
    upload(driver, download(driver)[:200])
    assert "Cannot open my.json: it is cut short" in driver.text("notice")
    driver.press("Close")
    driver.follow_hint()
    assert (driver.game, game.moves) == (game, 4)
