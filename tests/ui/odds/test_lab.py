import asyncio
import base64
import html
import re
from xml.etree import ElementTree

import ipywidgets as widgets
import pytest

import zombie_nb as znb
from tests.games.packed import pack_text
from tests.ui.driver import Driver, walk
from tests.ui.lessons.driver import upload
from zombie_nb.api import questions
from zombie_nb.ui.odds.lab import Lab, Simulation
from zombie_nb.ui.odds.tree import tree


class Page(Driver):
    def __init__(self, widget):
        self.table = widget

    def control(self, label, kind=(widgets.Text, widgets.Dropdown, widgets.Checkbox)):
        found = (each for each in walk(self.table) if isinstance(each, kind))
        return next(each for each in found if each.description == label)

    @property
    def trials(self):
        return [study.trials for study in self.table.simulator.studies]

    def csv(self):
        return base64.b64decode(re.search(r'base64,([^"]*)', self.html("csv"))[1]).decode()


def charts(markup):
    """Each chart's text alternative and lettering."""
    roots = map(ElementTree.fromstring, re.findall(r"<svg.*?</svg>", markup, re.S))
    return [(root.get("aria-label"), list(root.itertext())) for root in roots]


def test_every_question_can_be_picked_and_is_drawn_with_title_axes_and_words():
    page = Page(Lab())
    for name, question in questions().items():
        page.control("Game").value = name.partition("/")[0]
        page.control("Question").value = name
        assert question.title in page.text("question-title") and not page.text("notice")
        (bars, bar_labels), (course, course_labels) = charts(page.html("charts"))
        assert {"Outcome", "Probability"} < set(bar_labels) and "Share so far" in course_labels
        assert bars.startswith(bar_labels[0]) and "%" in bars and "trials" in course


def test_a_slider_changes_the_answer_and_its_box_moves_the_slider():
    page = Page(Lab("zombie-plague/start-car"))
    assert "671/1296" in page.text("figures")
    page.control("Tries", widgets.IntSlider).value = 2
    assert "11/36" in page.text("figures") and page.control("Tries").value == "2"
    page.control("Tries").value = "500"
    assert "tries 500" in page.text("question-title")
    assert page.control("Tries", widgets.IntSlider).value == 20
    call = page.text("code").removeprefix("In Python: ")
    assert eval(call, {"znb": znb}) == znb.odds("zombie-plague/start-car", tries=500)


def test_two_settings_share_the_chart_the_table_and_the_csv():
    page = Page(Lab("mall-of-horror/warning"))
    page.control("Chance of a bluff").value = "1/2"
    page.control("Compare two settings").value = True
    assert page.control("Chance of a bluff (B)").value == "1/2"
    page.control("Chance of a bluff (B)", widgets.IntSlider).value = 5
    assert "76/201" in page.text("figures") and "38/163" in page.text("figures")
    assert re.search("A: no.*B: no", charts(page.html("charts"))[0][0])
    assert len(page.csv().splitlines()) == 5 and "76 in 201" in page.csv()


@pytest.mark.parametrize(
    ("values", "cause", "beside"),
    [
        ({"Strength inside": "99"}, "Strength inside must be a whole number from 0", "field"),
        ({"Chance of a bluff": "<b>"}, "Chance of a bluff must be a probability", "field"),
        (
            {"Strength inside": "9", "Chance of a bluff": "0"},
            "strength inside 9, chance of a bluff 0",
            "controls",
        ),
    ],
)
def test_a_bad_value_is_explained_beside_it_and_the_old_answer_goes(values, cause, beside):
    page = Page(Lab("mall-of-horror/warning"))
    for label, value in values.items():
        page.control(label).value = value
    assert cause in page.text("notice") and "<b>" not in page.html("notice")
    assert not page.find("charts")
    (holder,) = (e for e in page.find(beside) if cause in Page(e).text("notice"))
    assert Page(holder).control([*values][-1])
    page.control("Strength inside").value, page.control("Chance of a bluff").value = "2", "25%"
    assert "76/201" in page.text("figures") and not page.text("notice")


def test_an_estimate_is_labelled_and_survives_having_no_trials():
    page = Page(Lab())
    page.control("Dice rolled").value = "60"
    assert "Estimate." in page.text("question-title") and "% to " in page.text("figures")
    assert "xact" not in page.text("figures") + page.text("charts") + page.text("summary")
    page.press("Start again")
    assert page.text("count") == "0 trials"
    page.press("+1")
    assert page.text("count") == "1 trial"


def test_a_long_run_is_drawn_as_it_comes_until_it_is_stopped():
    async def session():
        page, pictures = Page(Lab()), set()
        page.press("+1,000,000")
        while len(pictures) < 3:
            pictures.add(page.html("charts"))
            await asyncio.sleep(0.02)
        page.press("Stop")
        stopped = page.trials
        await asyncio.sleep(0.2)
        assert page.trials == stopped < [1_000_000]
        assert f",{stopped[0]}," in page.csv()
        page.press("+100")
        while page.table.simulator.running:
            await asyncio.sleep(0.02)
        assert page.trials == [stopped[0] + 100]

    asyncio.run(session())


def test_any_outcome_can_be_followed():
    page = Page(Lab())
    page.control("Follow").label = "2"
    page.press("+100")
    assert "“2” came up" in page.text("charts") and "25/216" in page.html("charts")


def test_changing_the_question_back_and_forth_makes_no_new_widgets(monkeypatch):
    page, made = Page(Lab()), []
    page.control("Game").value = "zombie-plague"
    monkeypatch.setattr(widgets.Widget, "_widget_construction_callback", made.append)
    for game in "mall-of-horror", "zombie-plague":
        page.control("Game").value = game
    assert not made


@pytest.mark.parametrize(
    ("rule", "expected"),
    [
        (lambda dice: dice.pick(["<img src=x>", None, (1, 2)]), "<img src=x>"),
        (lambda dice: None, "Is a `return` missing?"),
        (lambda dice: dice.roll(1000), "likeliest 100 of 1,000"),
        (lambda dice: dice.roll(4) / 2, "Exact mean 1.250"),
        (lambda dice: dice.pick([1, float("inf")]), "inf"),
        (lambda dice: dice.pool(30), "Estimate."),
    ],
)
def test_any_outcomes_of_a_pupils_rule_can_be_shown(rule, expected):
    page = Page(Simulation(rule))
    shown = page.html("question-title") + page.html("summary") + page.html("figures")
    assert expected in html.unescape(shown)
    assert "<img" not in shown + page.html("charts") + tree(rule)


def test_a_rule_that_fails_in_a_later_trial_says_so_and_stops():
    broken = []
    page = Page(Simulation(lambda dice: 1 // (not broken)))
    broken.append(True)
    page.press("+100")
    assert "ZeroDivisionError" in page.text("notice") and not page.table.simulator.running


def test_the_tree_reads_out_each_path():
    def pan(dice):
        return "down" if dice.roll() >= 5 else "bitten" if dice.roll() <= 2 else "miss"

    ((words, lettering),) = charts(tree(pan))
    assert "1 to 4, then 1, 2: bitten, 2/9 = 22.2%." in words
    assert {"Tree of pan", "Roll 2", "5, 6", "2/3"} < set(lettering)
    assert "the rest" in tree(lambda dice: dice.roll(100))
    assert "too many ways" in tree(lambda dice: dice.pool(50))


def test_a_pack_changes_its_games_answers_until_it_is_dropped(supply_run):
    page = Page(Lab("zombie-plague/start-car"))
    upload(page.table.upload, "bad.toml", b"[pack")
    assert "bad.toml" in Page(page.find("packs")[0]).text("notice")
    assert "671/1296" in page.text("figures")
    data = pack_text("supply-run", "[numbers]\nwakes_on = 3", name="<b>Loud").encode()
    upload(page.table.upload, "loud.toml", data)
    assert page.control("Game").value == "supply-run" and not page.text("notice")
    assert "75.0% 3/4" in page.text("figures") and "pack=" in page.text("code")
    page.press("Stop using “<b>Loud”")
    assert "55.6% 5/9" in page.text("figures") and "pack=" not in page.text("code")
