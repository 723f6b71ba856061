"""Charts, boards and runs of trials."""

import re
from itertools import islice

import pytest

from zombie_nb import ZombieError
from zombie_nb.drawing import svg
from zombie_nb.drawing.shapes import Group, Text, text_width
from zombie_nb.engine.streams import Stream
from zombie_nb.games import GAMES
from zombie_nb.sharing.classes.desk import Desk
from zombie_nb.teaching import charts, lessons
from zombie_nb.teaching.axes import Scale
from zombie_nb.teaching.lessons.changes import Slides
from zombie_nb.teaching.lessons.running import running_chart
from zombie_nb.teaching.lessons.trials import Run, outcomes
from zombie_nb.teaching.lessons.whole_games import Contest
from zombie_nb.teaching.lessons.work import wilson

UNSUITABLE = re.compile("pin-up|terrorist|stoner|handicapped|gunman", re.IGNORECASE)


def texts(shapes):
    for shape in shapes:
        if isinstance(shape, Group):
            yield from texts(shape.shapes)
        elif isinstance(shape, Text):
            yield shape


def every_chart(lesson):
    progress = Desk(lesson, 1).progress
    progress.predict("0")
    empty = running_chart(progress.run), progress.comparison()
    progress.run.extend(50)
    progress.count_class("0", "30")
    slides = Slides(lesson, 1)
    changed = slides[0].chart, slides[len(slides.names) - 1].chart
    full = running_chart(progress.run), progress.comparison(), *changed
    return *empty, *full, *lesson.figures(1)


def assert_readable(chart):
    """On a projector, and on a phone."""
    for layout in chart, chart.narrow:
        _assert_readable(layout)


def _assert_readable(chart):
    assert chart.title
    assert len(chart.text) > 10
    assert re.search('role="img" aria-label="[^"]{20}', chart.svg())
    for text in texts(chart.scene.backdrop + chart.shapes):
        width = text_width(text.text, text.size, text.bold)
        assert text.size >= charts.SMALLEST, text
        assert (text.fit or width) >= 0.8 * width, f"{text} is squeezed"
    for text in (each for each in chart.shapes if isinstance(each, Text)):
        width = min(text_width(text.text, text.size, text.bold), text.fit or chart.plot.width)
        left = text.x - width * {"left": 0, "center": 0.5, "right": 1}[text.align]
        assert 0 <= left <= chart.plot.width - width, f"{text} runs off the chart"


def test_charts_can_be_read_from_the_back_of_the_room(lesson):
    for chart in every_chart(lesson):
        assert_readable(chart)


def test_a_deck_of_tiny_epic_zombies_is_drawn_with_its_symbols(built):
    deck = built("noise").figures(1)[0]
    assert "moon" not in {text.text for text in texts(deck.shapes)}
    assert sum(isinstance(shape, Group) for shape in deck.shapes) > 16


@pytest.mark.parametrize("seed", range(5))
def test_some_of_lesson_twelves_intervals_miss(built, seed):
    assert re.search(
        r" [1-9]\d* of the \d{3} intervals miss", built("strategy").figures(seed)[0].text
    )


def test_both_axes_are_labelled():
    scale, point = Scale("Up", 0.4), charts.Estimate(0.2, 0.1, 0.3)
    for shapes, labels in (
        (charts.bars([charts.Bar("a", 0.2)], "Along", scale), {"Up", "Along", "a", "40%"}),
        (charts.running([charts.Course([(1, point)])], 1000, scale), {"Up", "1,000", "40%"}),
        (charts.estimates([charts.Row("Who", point, "")], scale), {"Up", "Who", "40%"}),
        (
            charts.intervals([point], "Tests", scale, (0.35, "true")),
            {"Up", "Tests", "\N{MULTIPLICATION SIGN} missed"},
        ),
    ):
        assert labels <= {text.text for text in texts(shapes)}


@pytest.mark.parametrize("top", [0.001, 0.028, 0.5, 1, 3.3, 24])
def test_a_scale_reaches_its_top_in_a_few_ticks(top):
    ticks = Scale("", top, share=top <= 1).ticks
    assert ticks[-1] >= top
    assert 2 <= len(ticks) <= 6


def test_a_trial_is_told_and_drawn_at_every_step_with_neutral_labels(lesson):
    stage, dice = lesson.stage, Stream(2, "test")
    for trial in stage.trial(dice), stage.trial(dice):
        assert lesson.ending(trial.outcome).endswith(".")
        for frame in stage.opening, *trial.frames[:6], trial.frames[-1]:
            told = frame.event.text if frame.event else stage.about
            assert not UNSUITABLE.search(svg.picture(stage.draw(frame), told))


def test_each_pupil_has_different_dice_unless_a_seed_is_given(built):
    def dice(seed):
        return list(islice(outcomes(lesson.quantity, Desk(lesson, seed).progress.seed), 100))

    lesson = built("car")
    assert dice(None) != dice(None)
    assert dice(5) == dice(5)


def test_a_run_closes_in_on_the_exact_value(lesson):
    run = Run(lesson.quantity, 1)
    run.extend(10)
    early = run.estimate
    run.extend(1000)
    value, low, high = run.estimate
    assert high - low < (early.high - early.low) / 4
    assert abs(value - lesson.quantity.exact) < high - low  # about four standard errors
    assert [trials for trials, _ in run.path][-1] == run.trials == 1000


def test_wilsons_interval_has_its_published_values():
    assert wilson(13, 20)[1:] == pytest.approx((0.4329, 0.8188), abs=1e-4)
    assert wilson(0, 10)[1:] == pytest.approx((0, 0.2775), abs=1e-4)


@pytest.mark.parametrize("game", GAMES)
def test_two_strategies_play_whole_games_of_any_game(game):
    contest = Contest(game, 1)
    while not contest.played:
        contest.advance()
    assert re.match("Sensible play won [01] of 1.*Random play.*overlap", contest.chart().text)


def test_an_unknown_lesson_is_refused_with_the_likeliest_name():
    with pytest.raises(ZombieError, match="Did you mean 'bites'"):
        lessons.lesson("bite")
