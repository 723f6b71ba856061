"""What a page says of its table must be true, and in sight."""

from playwright.sync_api import expect

import zombie_nb as znb
from tests.browser.pages import open_app
from tests.browser.party import host_a_table, sit
from tests.browser.table import TablePage


def test_a_loaded_game_gives_the_page_its_title(page, voila, tmp_path):
    open_app(page, voila, "play/zombie-mall.ipynb")
    line = page.locator(".jp-RenderedMarkdown p").first
    for game, title in ("zombie-plague", "Zombie Plague"), ("zombie-mall", "Zombie Mall"):
        znb.new_game(game, seed=1).save(tmp_path / "game.json")
        TablePage(page).button("Load").click()
        with page.expect_file_chooser() as chooser:
            page.locator(".widget-upload:visible").click()
        chooser.value.set_files(tmp_path / "game.json")
        expect(line).to_contain_text(title)
        assert page.title().startswith(title)
        assert ("Choose a scenario" in line.inner_text()) == (game == "zombie-mall")


def test_a_phone_sees_its_refusal_and_then_that_the_table_has_closed(page, phone, voila):
    link, _ = host_a_table(page, voila, "mall-of-horror", players=6, seed=1)
    phone.goto(link)
    phone.get_by_label("Your name").fill("Blue")
    phone.get_by_role("button", name="Sit here").last.tap()
    expect(phone.locator(".znb-refusal")).to_be_in_viewport(ratio=0.9)
    sit(phone, "Ann", 0, "tap")
    page.get_by_role("button", name="Start the game").click()
    expect(phone.locator(".znb-ask")).to_contain_text("Your move")
    for label in "Seats", "Close the table", "Close it for everyone":
        page.wait_for_timeout(450)  # or it would count as a double click
        page.get_by_role("button", name=label).click()
    expect(phone.locator(".znb-door")).to_contain_text("closed this table")
    expect(phone).to_have_title("Table closed")
    expect(phone.get_by_text("Your move", exact=False).locator("visible=true")).to_have_count(0)
    expect(page).to_have_title("Mall of Horror")
