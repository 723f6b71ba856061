"""Mall of Horror and the table, used in Chromium."""

import pytest
from playwright.sync_api import expect

import zombie_nb as znb
from tests.browser.pages import (
    BOARD,
    assert_accessible,
    listen,
    open_app,
    open_in_lab,
    wait_until_painted,
)
from tests.browser.table import TablePage
from zombie_nb.games.mall_of_horror.board.plan import ROOMS, UPRIGHT, WIDE
from zombie_nb.games.mall_of_horror.content.parts import CACHOU, CARDS, LOCATIONS, RESTROOM

NOTEBOOK = "play/mall-of-horror.ipynb"
SEED = 5


def seated(page, **game):
    table = TablePage(page)
    table.set_speed("Instant")
    table.new_game(seed=SEED, **game)
    return table


def first_room():
    """A room that the first roll of SEED allows."""
    return znb.new_game("mall-of-horror", seed=SEED).prompt.options[0].value[1]


def both_layers_are_painted(page):
    """The Restroom's pale wall is scenery; closed Cachou's sign lies on the layer above."""
    floor, closed = (WIDE.sites[room].floor for room in (RESTROOM, CACHOU))
    page.wait_for_function(
        """([board, floor, closed]) => {
            const pixels = document.querySelector(board)?.getContext("2d");
            const red = (x, y, w, h) => Math.max(
                ...pixels.getImageData(2 * x, 2 * y, w, h).data.filter((_, n) => n % 4 === 0)
            );
            return pixels && red(...floor, 20, 20) > 200 && red(...closed, 20, 20) > 180;
        }""",
        arg=[BOARD, floor.centre, closed.centre],
    )


def test_from_the_home_page_to_the_end_screen_in_voila(page, voila):
    page.goto(voila.url)
    page.get_by_role("link", name="Play Mall of Horror").click()
    both_layers_are_painted(page)
    page.reload()
    both_layers_are_painted(page)

    table = seated(page)
    page.mouse.click(*table.pixel(*ROOMS[first_room()].centre), button="middle")  # no move
    table.click_board(*ROOMS[2].centre)
    expect(table.notice).to_contain_text("Cachou is closed")
    table.notice.get_by_text("Read the rule").click()
    expect(table.notice.locator("[data-rule='setup.place-closed']")).to_be_visible()
    expect(table.log).not_to_contain_text("Red's")
    table.click_board(*ROOMS[first_room()].centre)
    line = table.log.get_by_text(f"Red's Pin-Up starts in {LOCATIONS[first_room()]}")
    line.click()
    expect(table.log.locator("details[open]")).to_contain_text("Placing characters")
    while table.mode != "over":
        table.follow_hint()
        assert page.evaluate(_NOTHING_SCROLLS)
    expect(page.locator(".znb-verdict")).to_contain_text("helicopter")

    table.press("Close")
    page.get_by_role("link", name="zombie-nb").click()
    expect(page.locator(".znb-shelf")).to_be_visible()


_NOTHING_SCROLLS = """() => [...document.querySelectorAll("html, #rendered_cells, .znb-question")]
    .every(each => each.scrollHeight <= each.clientHeight + 1)"""


@pytest.mark.full
def test_a_whole_game_in_jupyterlab_with_a_reload_half_way(page, lab):
    open_in_lab(page, lab, NOTEBOOK, run="first")
    both_layers_are_painted(page)
    table = seated(page)
    speed = page.locator(".znb-playback select")
    speed.press("ArrowUp")  # JupyterLab has its own use for the arrows
    expect(speed).to_have_value("Fast")
    table.set_speed("Instant")
    for _ in range(6):
        table.follow_hint()
    question = table.question.inner_text()

    # The tab may not stay clean, since the table's still is taken a second after its last move.
    with page.expect_response(lambda r: r.request.method == "PUT" and "api/contents" in r.url):
        page.keyboard.press("Control+s")
    page.reload()
    both_layers_are_painted(page)
    table = TablePage(page)
    assert table.question.inner_text() == question
    table.play_to_the_end()


def test_the_tour_runs_in_jupyterlab_and_shows_its_code_in_voila(page, lab, voila):
    open_in_lab(page, lab, "tour.ipynb")
    page.locator(".znb-table").scroll_into_view_if_needed()
    wait_until_painted(page)
    expect(page.locator(".znb-clock")).to_have_text("Round 2")
    expect(page.locator(".znb-ask")).to_contain_text("Paused")
    reading = page.request.get(voila.link("voila/render/tour.ipynb")).text()
    assert "our_destination" in reading and "625/1296" in reading


def test_playback_is_visible_and_can_be_skipped(page, voila):
    open_app(page, voila, NOTEBOOK)
    table = seated(page)
    table.set_speed("Slow")
    table.choices.first.click()
    expect(table.question).to_contain_text("Watching")
    expect(table.log).to_contain_text("Blue rolls")
    table.button("Skip").click()
    expect(table.question).to_contain_text("Your move")


def test_a_download_is_uploaded_again_and_a_broken_one_is_refused(page, voila, tmp_path):
    open_app(page, voila, NOTEBOOK)
    table = seated(page)
    table.follow_hint()
    log = table.log.inner_text()
    with page.expect_download() as download:
        table.button("Save").click()
    good, bad = tmp_path / "good.json", tmp_path / "bad.json"
    download.value.save_as(good)
    bad.write_bytes(good.read_bytes()[:300])
    table.follow_hint()
    table.press("Load")

    def upload(file):
        with page.expect_file_chooser() as chooser:
            page.get_by_role("button", name="Choose a save").click()
        table.act(lambda: chooser.value.set_files(file))

    upload(bad)
    expect(table.notice).to_contain_text("Cannot open bad.json: it is cut short")
    upload(good)
    expect(table.log).to_have_text(log, use_inner_text=True)


def test_no_secret_of_another_seat_is_sent_to_a_shared_screen(page, voila):
    sent = []

    def listen(frame):
        sent.append(frame if isinstance(frame, str) else frame.decode(errors="ignore"))

    page.on("websocket", lambda socket: socket.on("framereceived", listen))
    open_app(page, voila, NOTEBOOK)
    table = TablePage(page)
    table.set_speed("Instant")
    sent.clear()
    table.new_game(seed=SEED, people=[1, 2, 3])
    twin = znb.new_game("mall-of-horror", seed=SEED)
    hands = [CARDS[twin.view(seat).hand[0]].text for seat in range(4)]
    assert len(set(hands)) > 2

    def leaks():
        return {text for text in hands if text[:25].replace("'", "&#39;") in "".join(sent)}

    while table.mode != "cover":
        table.choose(0)
    assert sent and not leaks()
    name = table.labels()[0].split()[2].rstrip(":")
    table.choose(0)
    assert leaks() == {hands[twin.setup.names.index(name)]}
    table.choose(0)
    assert table.mode == "cover"
    expect(page.locator(".znb-card")).to_have_count(0)


def test_the_first_click_on_a_partly_hidden_board_lands_true(page, voila):
    page.set_viewport_size({"width": 1366, "height": 380})
    open_app(page, voila, NOTEBOOK)
    table = seated(page)
    page.locator("#rendered_cells").evaluate("cells => cells.scrollTo(0, 0)")
    page.evaluate("scrollTo(0, 0)")
    table.click_board(*ROOMS[CACHOU].centre)
    expect(table.notice).to_contain_text("Cachou is closed")


def test_the_keyboard_plays_and_a_screen_reader_hears_it(page, voila):
    open_app(page, voila, NOTEBOOK)
    table = TablePage(page)
    table.set_speed("Fast")
    table.button("Invite").focus()
    page.keyboard.press("Tab")
    expect(table.choices.first).to_be_focused()
    table.click_board(*ROOMS[2].centre)
    page.keyboard.press("Tab")
    expect(table.choices.first).to_be_focused()

    listen(page)
    table.button("New game").focus()
    table.key("Enter")
    assert_accessible(page, ".znb-table")
    page.get_by_label("Seed").fill(str(SEED))
    table.button("Start the game").focus()
    table.key("Enter")
    expect(table.choices.first).to_be_focused()
    table.key("Enter")
    expect(table.choices.first).to_be_focused()
    heard = page.evaluate("heard")
    assert any("Blue rolls" in line for line in heard)
    assert heard[-1].startswith("Your move, Red. You rolled")
    assert_accessible(page, ".znb-table")
    table.press("How to play")
    assert_accessible(page, ".znb-table")


def test_the_wheel_scrolls_the_notebook_over_the_board(page, lab):
    open_in_lab(page, lab, NOTEBOOK, run="first")
    table = TablePage(page)
    page.locator(BOARD).scroll_into_view_if_needed()
    page.mouse.move(*table.pixel(500, 280))
    top = page.locator(BOARD).bounding_box()["y"]
    page.mouse.wheel(0, 200)
    moved = "([board, top]) => document.querySelector(board).getBoundingClientRect().y < top - 20"
    page.wait_for_function(moved, arg=[BOARD, top])


def test_on_a_phone_one_tap_is_one_move_and_nothing_overflows(phone, voila):
    open_app(phone, voila, NOTEBOOK)
    table = seated(phone)
    table.tap_board(*UPRIGHT.sites[first_room()].floor.centre)
    expect(table.log.get_by_text("Red's")).to_have_count(1)
    assert phone.evaluate(
        """() => [...document.querySelectorAll(".znb-table button, .znb-window")].every(
            each => each.scrollWidth <= each.clientWidth + 1
                && each.getBoundingClientRect().right <= innerWidth)"""
    )
