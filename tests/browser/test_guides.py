import re

import pytest
from playwright.sync_api import expect

import zombie_nb as znb
from tests.browser.guide import GuidePage
from tests.browser.pages import assert_accessible, listen, open_in_lab, wait_until_heard
from tests.games.packed import pack_text
from zombie_nb.games.mall_of_horror.board.plan import ROOMS
from zombie_nb.kit.guides.pages import EXTRAS, QUIZ, Prediction
from zombie_nb.teaching.guides import pages_of

FIRST, *OTHERS = znb.GAMES


@pytest.mark.parametrize(
    "game", [FIRST, *(pytest.param(g, marks=pytest.mark.full) for g in OTHERS)]
)
def test_a_walkthrough_from_start_to_finish_with_a_wrong_answer_and_a_step_back(page, voila, game):
    box, guide = znb.GAMES[game], GuidePage(page, voila, game)
    steps = [step for step in pages_of(game, box.usual_players) if step.topic != EXTRAS]
    quiz = [step for step in steps if step.topic == QUIZ and step.task]
    slip = next(step for step in quiz if isinstance(step.task, Prediction))
    for step in steps:
        if step is slip:
            guide.press("Back")
            guide.press("Next")
            guide.choose(next(each for each in step.task.choices if each != step.task.answer))
            expect(guide.notice).to_contain_text(box.rules[step.rules[0]].text)
        guide.do(step)
        if step is not steps[-1]:
            guide.press("Next")
    expect(page.locator(".znb-outcome")).to_contain_text(f"{len(quiz) - 1} of {len(quiz)}")


def test_look_a_rule_up_see_it_and_play_on(page, voila):
    guide = GuidePage(page, voila, "mall-of-horror")
    guide.press("Rules")
    guide.act(lambda: page.get_by_role("textbox", name="Search").fill("what if the room is full"))
    best = page.locator(".znb-result").first
    expect(best).to_contain_text("move.full")
    guide.act(best.get_by_role("button", name="Show me").click)
    expect(guide.title).to_have_text("No room")
    guide.press("See the board after")
    guide.press("Play on from here")
    expect(page.locator(".znb-ask")).to_contain_text("the Restroom is full", ignore_case=True)


def test_set_a_position_up_be_refused_and_watch_it_resolve(page, voila):
    guide = GuidePage(page, voila, "mall-of-horror")
    guide.press("What happens here?")
    for label in "Place a character…", "Yellow…", "Gunman":
        guide.choose(label)
    guide.click_board(*ROOMS[1].centre)
    expect(guide.notice).to_contain_text("the Restroom holds only 3")
    guide.click_board(*ROOMS[5].centre)
    guide.press("Resolve it")
    page.get_by_role("button", name="Forward").click()
    expect(page.locator(".znb-side > .znb-log")).to_contain_text("Zombies break into the Restroom")
    expect(page.locator(".znb-players:visible")).to_contain_text("8 pts")


def tab_to(page, name):
    for _ in range(60):
        page.keyboard.press("Tab")
        called = "(document.activeElement.labels?.[0] ?? document.activeElement).innerText.trim()"
        if page.evaluate(called) == name:
            return
    raise AssertionError(f"Tab never reaches {name!r}.")


def test_every_tab_serves_a_keyboard_and_a_screen_reader(page, voila):
    guide = GuidePage(page, voila, "mall-of-horror")

    def enter(*names):
        for name in names:
            tab_to(page, name)
            guide.act(lambda: page.keyboard.press("Enter"))

    listen(page)
    enter("Next")
    second = pages_of("mall-of-horror", 4)[1]
    wait_until_heard(page, second.text)
    expect(page.get_by_role("img", name="Restroom")).to_be_visible()
    assert_accessible(page, ".znb-guide")
    for name in "Rules", "Show me", "Player aid", "Referee":
        enter(name)
        assert_accessible(page, ".znb-guide")
    enter("What happens here?", "Add a zombie")
    tab_to(page, "Where")
    page.keyboard.press("5")
    enter("Do it there")
    expect(page.get_by_role("img", name=re.compile(r"Security HQ.*1 zombie"))).to_be_visible()
    assert_accessible(page, ".znb-guide")


@pytest.mark.full
def test_on_a_phone_next_stays_in_reach_and_the_rules_follow_an_uploaded_pack(phone, voila):
    guide = GuidePage(phone, voila, "zombie-plague")
    for _ in range(6):
        turn = phone.get_by_role("button", name="Next")
        expect(turn).to_be_in_viewport(ratio=1)
        guide.act(turn.tap)
    guide.press("Rules")
    pack = pack_text("zombie-plague", '[cards.knife]\nname = "Bread Saw"').encode()
    with phone.expect_file_chooser() as chooser:
        phone.get_by_role("button", name="Choose a pack").tap()
    chooser.value.set_files({"name": "ours.toml", "mimeType": "text/plain", "buffer": pack})
    expect(phone.locator(".znb-packed")).to_contain_text("Following the pack")
    phone.get_by_role("textbox", name="Search").fill("bread")
    expect(phone.locator(".znb-result").first).to_contain_text("Bread Saw")
    assert phone.evaluate("document.documentElement.scrollWidth") <= 390


@pytest.mark.full
def test_in_jupyterlab_the_essay_shows_a_board_for_a_step(page, lab):
    open_in_lab(page, lab, "rules/mall-of-horror.ipynb")
    expect(page.locator(".jp-RenderedHTML img").last).to_be_attached()
