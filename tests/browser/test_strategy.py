from playwright.sync_api import expect

from tests.browser.pages import assert_accessible, open_app, wait_until_painted


def test_play_stop_download_and_replay(page, voila):
    open_app(page, voila, "strategy.ipynb")
    answer = page.locator(".znb-answer")
    page.get_by_role("button", name="Play 1,000 games").click()
    expect(answer).to_contain_text("of 1,000 games")
    page.get_by_role("button", name="Stop").click()
    with page.expect_download() as download:
        page.get_by_role("link", name="CSV of games").click()
    rows = download.value.path().read_text().splitlines()
    expect(answer).to_contain_text(f": {len(rows) - 1} of 1,000 games")

    page.get_by_role("button", name="Zombie Mall").click()
    page.get_by_role("button", name="Play 20 games").click()
    expect(answer).to_contain_text("20 games each")
    assert_accessible(page, ".znb-table")
    page.get_by_label("Game").fill("99")
    page.get_by_role("button", name="Open it at the table").click()
    expect(page.locator(".znb-note")).to_contain_text("from 0 to 19")
    expect(page.locator(".znb-note")).to_be_in_viewport()
    before = answer.inner_text()
    page.reload()
    expect(answer).to_have_text(before, use_inner_text=True)
    page.get_by_label("Game").fill("3")
    page.get_by_role("button", name="Open it at the table").click()
    wait_until_painted(page)
    page.get_by_role("button", name="Skip").click()
    expect(page.locator(".znb-verdict")).to_be_visible()
