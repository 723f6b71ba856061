"""The lessons as a pupil with a calculator does them, from the figures that the pages show."""

import re
from fractions import Fraction as F

import pytest

from zombie_nb import ZombieError
from zombie_nb.drawing.shapes import Text
from zombie_nb.teaching.lessons.numbers import both, read, rounded
from zombie_nb.teaching.lessons.progress import Progress
from zombie_nb.teaching.lessons.work import Work

EXIT = -1
_SUM = re.compile("[\\d(][\\d()/.% +\N{MINUS SIGN}\N{MULTIPLICATION SIGN}⁰¹²³⁴⁵⁶⁷⁸⁹]*")
_KEYS = str.maketrans("\N{MINUS SIGN}\N{MULTIPLICATION SIGN}⁰¹²³⁴⁵⁶⁷⁸⁹", "-*0123456789")


def calculate(sum):
    keyed = re.sub("[⁰¹²³⁴⁵⁶⁷⁸⁹]+", r"**\g<0>", sum).translate(_KEYS)
    return eval(re.sub(r"([\d.]+)(%?)", lambda n: f"(F('{n[1]}')/{100 if n[2] else 1})", keyed))


def sums(text):
    found = (each.strip(" .") for each in _SUM.findall(text))
    return [each for each in found if re.search("[+\u2212\u00d7⁰¹²³⁴⁵⁶⁷⁸⁹]", each)]


def checks(lesson):
    return (*lesson.checks, *lesson.exits)


def labels(chart):
    return [each.text for each in chart.shapes if isinstance(each, Text)]


def test_every_sum_that_is_printed_gives_what_is_printed_after_it(lesson):
    pairs = [
        (sum, each.answer, each.most == 1) for each in checks(lesson) for sum in sums(each.why)
    ]
    if "…" not in lesson.working:
        pairs += [(sum, lesson.quantity.exact, True) for sum in sums(lesson.working)]
    for sum, answer, share in pairs:
        assert rounded(calculate(sum), share) == rounded(answer, share), sum
    for chart in lesson.figures(1):
        for text in chart.text, *labels(chart):
            for sum, result in re.findall(f"({_SUM.pattern}) = ([\\d/.%]*[\\d%])", text):
                if sums(sum):
                    assert read(result).rounds(calculate(sum)), text


def test_the_bad_dies_tree_multiplies_out(built):
    lesson = built("bad-die")
    tree = lesson.figures(1)[0]
    assert [rounded(calculate(each)) for each in sums(tree.text)] == ["31.7%"]
    assert {"3.756%", "96.244%", "3.6%", "3.5%", "35.569%"} < set(labels(tree))
    assert float(calculate("96.244%²⁷")) == pytest.approx(0.35569, abs=2e-5)
    assert [len(sums(each.why)) for each in checks(lesson)] == [1, 1, 0, 1, 1]


def test_the_last_cell_of_the_melee_grid_follows_from_the_row_above(built):
    cells = [read(each).value for each in labels(built("melee").figures(1)[1]) if "%" in each]
    seven, eight, eaten = cells[-13:-10]
    assert rounded(eaten + eight / 3 + seven / 6) == "2.6%"


@pytest.mark.parametrize(
    ("name", "number", "sum"),
    [
        ("punch", 0, "3 * 2.8%"),
        ("punch", 1, "4 * 2.8%"),
        ("punch", 2, "32 * 2.8%"),
        ("punch", 2, "1 - 4 * 2.8%"),
        ("punch", EXIT, "2 * 2.8%"),
        ("car", 0, "1 - (1 - 16.7%)²"),
        ("car", 2, "(1 - 16.7%)³"),
        ("car", EXIT, "1 - (1 - 16.7%)³"),
        ("bat", 0, "33.3% / 2"),
        ("bat", 2, "33.3% / (33.3% + 16.7%)"),
        ("bat", 2, "62.5% / (62.5% + 31.3%)"),
        ("bites", 1, "16.7% + 13.9%"),
        ("bites", 2, "16.7% + 2 * 83.3%"),
        ("room", 0, "(1 - 16.7%)⁴"),
        ("room", 2, "1 - 48.2% - 38.6%"),
        ("warning", 1, "1 - 37.8%"),
        ("warning", EXIT, "13.2% / (13.2% + (1 - 13.2%) / 2)"),
        ("duel", 2, "60.4%²"),
        ("duel", EXIT, "1 - (1 - 60.4%)²"),
        ("keys", 0, "(1 - 3.3%) / 29"),
        ("keys", 2, "4 * 3.3%"),
        ("melee", EXIT, "5.56% + 2.78%"),
        ("bad-die", 0, "3.8%"),
        ("bad-die", 1, "30 * 3.8%"),
        ("bad-die", 1, "30 * 3.756%"),
        ("bad-die", 2, "3.8%"),
        ("bad-die", EXIT, "1 - (1 - 3.8%)²"),
        ("bad-die", EXIT, "3.8% + 3.6%"),
    ],
)
def test_an_answer_worked_from_the_pages_rounded_figures_is_right(built, name, number, sum):
    check, result = checks(built(name))[number], calculate(sum)
    for typed in f"{float(result):.8f}", rounded(result, check.most == 1):
        assert check.mark(typed).right, typed


@pytest.mark.parametrize(
    ("name", "number", "typed"),
    [
        ("bad-die", 1, "1.2"),
        ("bad-die", 1, "1.16"),
        ("bad-die", EXIT, "7.6%"),
        ("car", 0, "30%"),
        ("keys", 0, "3.4%"),
        ("duel", 0, "45.1%"),
        ("warning", 2, "99.9%"),
        ("strategy", 2, "2501"),
    ],
)
def test_a_near_miss_that_follows_from_nothing_is_wrong(built, name, number, typed):
    assert not checks(built(name))[number].mark(typed).right


def test_the_mean_may_be_summed_from_the_melee_grid(built):
    mean = built("melee").checks[0]
    assert mean.mark("2.9978").right and not mean.mark("2.9").right


def test_a_pupil_is_told_why_a_right_answer_differs_from_the_key(built):
    check = built("bad-die").checks[1]
    assert "rounded" in check.mark("1.14").feedback
    assert "rounded" not in check.mark("1.13").feedback


def test_halves_are_rounded_up():
    assert both(F(1, 8), share=False) == "about 0.13 (1/8)"
    assert both(F(1, 100)) == "1% (1/100)"


@pytest.mark.parametrize("typed", ["25%", "25 per cent", "1 in 4", "6 out of 24", "6/24"])
def test_a_share_is_no_prediction_of_a_number_of_turns(built, typed):
    progress = Progress(built("noise"), Work(10, 24))
    for record in progress.predict, lambda text: progress.guess("2", text):
        with pytest.raises(ZombieError, match="asks for a number"):
            record(typed)
    assert (progress.prediction, progress.guesses) == (None, {})
    progress.predict("7/2")
    assert progress.prediction.value == F(7, 2)


def test_no_check_of_a_number_takes_a_percentage_or_advises_one(lesson):
    for check in checks(lesson):
        for typed in [f"{float(100 * check.answer):.2f}%", "some"] * (check.most > 1):
            with pytest.raises(ZombieError, match="asks for a number"):
                check.mark(typed)


def test_a_prediction_that_was_stored_as_a_percentage_keeps_its_value(built):
    progress = Progress(built("noise"), Work(10, 24, prediction=read("25%")))
    assert progress.on_prediction.startswith("You predicted 0.25, which is too low")
