"""Trials that build a lesson's picture."""

import json
import re
from collections import Counter
from fractions import Fraction as F
from functools import partial
from xml.etree import ElementTree

import pytest

from tests.teaching.lessons.test_own_pictures import BOTH, HEADS, PAN, PUNCH, RACE, SEVEN, TOTAL
from tests.teaching.lessons.test_pictures import assert_readable
from zombie_nb import Question, pictures
from zombie_nb.probability.questions import Signal
from zombie_nb.teaching.charts import Chart
from zombie_nb.teaching.lessons.building.builder import Builder
from zombie_nb.teaching.lessons.building.film import film
from zombie_nb.teaching.lessons.building.margins import faces_of
from zombie_nb.teaching.lessons.trials import Run
from zombie_nb.teaching.lessons.work import Tally

KINDS = {
    "punch": "Grid", "car": "Strips", "bat": "Tree", "bites": "Bars",
    "room": "Ladder", "warning": "Dots", "duel": "Chain", "keys": "Ladder",
    "melee": "Bars", "noise": "Bars", "bad-die": "Ladder", "strategy": "Tests",
}  # fmt: skip
SIX = Question(lambda dice, tries: any(dice.roll() == 6 for _ in range(tries)), tries=3)
LONG = Question(lambda dice: any(dice.chance("1/3") for _ in range(8)))
WARNING = Question("mall-of-horror/warning")


def builder_of(question, *drawn, seed=1):
    return Builder(Run(question, seed), pictures.chosen(question, drawn)(seed))


def of_lesson(lesson, seed=1):
    return Builder(Run(lesson.quantity, seed), lesson.figures(seed))


def counts_at(builder, goal):
    builder.head_for(goal)
    builder.extend()
    return builder.reel().end.counts


def assert_near(counts, chances):
    """Within four standard errors."""
    trials = counts.total()
    for place, chance in chances.items():
        assert abs(counts[place] - trials * chance) <= 4 * (trials * chance * (1 - chance)) ** 0.5


def shapes_in(svg):
    return [ElementTree.tostring(each) for each in ElementTree.fromstring(svg)]


def layouts(played):
    return map(shapes_in, re.findall("<svg.*?</svg>", played["html"]))


def test_each_lesson_has_a_fitting_picture_of_the_very_trials_that_its_tally_counts(lesson):
    builder, unwatched = of_lesson(lesson), Run(lesson.quantity, 1)
    assert type(builder.target).__name__ == KINDS[lesson.entry.name]
    for goal in 1, 10, 300:
        counts = counts_at(builder, goal)
        assert counts.total() - counts[Signal.DISCARD] == goal
    unwatched.extend(300)
    assert builder.run.tally == unwatched.tally


@pytest.mark.parametrize(
    ("name", "counted"),
    [
        ("punch", lambda square: square == (5, 5)),
        ("car", lambda row: row < 4),
        ("bat", lambda end: end in (0, 2, 4, 6)),
        ("bites", lambda bites: bites == 3),
        ("room", lambda end: end < 3),
        ("warning", lambda kind: kind is True),
        ("duel", lambda path: path[-1][0] == 0),
        ("keys", lambda end: end == 3),
        ("melee", lambda wounds: wounds == 9),
        pytest.param("bad-die", lambda end: end < 4, marks=pytest.mark.full),
        ("strategy", lambda place: place[1]),
    ],
)
def test_the_lit_places_hold_just_the_trials_that_count(built, name, counted):
    builder = of_lesson(built(name))
    counts = counts_at(builder, 500)
    assert sum(n for place, n in counts.items() if counted(place)) == builder.run.total > 0


@pytest.mark.parametrize(
    ("name", "chances"),
    [
        ("punch", {(a, b): F(1, 36) for a in range(6) for b in range(6)}),
        ("car", {n: F(5, 6) ** n / 6 for n in range(4)}),
        ("bat", {0: F(1, 3), 1: F(1, 6), 2: F(1, 6), 7: F(1, 48), 8: F(1, 16)}),
        ("room", {0: F(1, 6), 1: F(5, 18), 2: F(5, 18), 3: F(5, 18)}),
        ("warning", {True: F(76, 576), False: F(125, 576), Signal.DISCARD: F(375, 576)}),
        ("keys", dict.fromkeys(range(4), F(1, 30))),
        ("duel", {((3, 3), (2, 3), (1, 3), (0, 3)): F(55, 91) ** 3}),
    ],
)
def test_trials_land_in_each_place_as_often_as_they_should(built, name, chances):
    assert_near(counts_at(of_lesson(built(name)), 3000), chances)


def test_the_dice_on_show_are_those_that_took_the_trial_to_its_place(built):
    grid, ladder = of_lesson(built("punch")), of_lesson(built("room"))
    for builder in grid, ladder:
        builder.head_for(40)
        builder.extend()
    for attempt, (row, column), _ in grid.reel().landings:
        assert faces_of(attempt) == [row + 1, column + 1]
        assert tuple(sorted(faces_of(attempt))) == attempt.throws[0].face
    for attempt, end, _ in ladder.reel().landings:
        dice = faces_of(attempt)
        assert end == next((n - 1 for n in (1, 2, 3) if dice[n] in dice[:n]), 3)


def test_a_film_ends_on_the_picture_that_the_next_begins_with(lesson):
    builder = of_lesson(lesson)
    for goal in 1, 10, 200:
        builder.head_for(goal)
        builder.extend()
        played, still = film(builder, exact=True), film(builder, exact=True)
        for shown, track, wanted in zip(
            layouts(played), played["tracks"], layouts(still), strict=True
        ):
            assert len(track["flights"]) >= min(goal, 9)
            for change in track["changes"]:
                shown = (shown + [b""] * change["size"])[: change["size"]]
                for place, shape in zip(change["places"], shapes_in(change["svg"]), strict=True):
                    shown[place] = shape
            assert shown == wanted


@pytest.mark.full
def test_the_picture_can_be_read_on_a_projector_and_a_phone(lesson):
    builder = of_lesson(lesson)
    for goal in 0, 10, 1000:
        builder.head_for(goal)
        builder.extend()
        reel, target = builder.reel(), builder.target
        seen = reel.seen(reel.end, exact=True)
        assert_readable(Chart.of("Trials", target.words(seen), partial(target.shapes, seen)))


def test_a_held_film_has_nothing_of_the_answer(lesson):
    builder, quantity = of_lesson(lesson), lesson.quantity
    assert "exact" in json.dumps(film(builder, exact=True))
    held = json.dumps(film(builder, exact=False))
    assert not re.search(r"exact|true value|stroke-dasharray|#b3261e|>\d+/\d+<", held)
    assert f">{quantity.words(quantity.exact)}<" not in held


@pytest.mark.parametrize("picture", ["bars", "frequencies", "grid"])
def test_before_any_trial_a_held_picture_is_the_same_whatever_the_answer(picture):
    def held(least):
        question = Question(lambda dice: sum(dice.pool(2)) >= least)
        return film(builder_of(question, picture), exact=False)

    assert held(9) == held(12)


@pytest.mark.parametrize(
    ("question", "drawn", "kind", "chances"),
    [
        (BOTH, ["grid"], "Grid", {(0, 0): F(1, 36), (0, 5): F(1, 36), (5, 5): F(1, 36)}),
        (TOTAL, ["grid"], "Grid", {(0, 5): F(1, 36)}),
        (SEVEN, ["grid"], "Grid", {(5, 0): F(1, 36)}),
        pytest.param(PUNCH, ["grid"], "Grid", {(5, 4): F(1, 36)}, marks=pytest.mark.full),
        (Question(lambda dice: dice.pick("ABC") == "A"), ["grid"], "Grid", {(2, 0): F(1, 3)}),
        (PAN, ["tree"], "Tree", {0: F(1, 3), 1: F(2, 9), 2: F(4, 9)}),
        pytest.param(PUNCH, ["tree"], "Tree", {0: F(35, 36)}, marks=pytest.mark.full),
        (HEADS, ["tree"], "Tree", dict.fromkeys(range(8), F(1, 8))),
        (LONG, ["tree"], "Tree", {0: F(1, 3), 5: F(2, 3) ** 8}),
        (RACE, ["chain"], "Chain", {((2, 3), (1, 3), (0, 3)): F(1, 9)}),
        (HEADS, ["binomial"], "Bars", {0: F(1, 8), 1: F(3, 8)}),
        (SEVEN, [], "Bars", {7: F(1, 6)}),
        (Question(lambda dice: dice.roll(100)), [], "Bars", {0: F(3, 100), 4: F(4, 100)}),
        (SEVEN, ["frequencies"], "Dots", {True: F(1, 6)}),
        (PAN, ["frequencies"], "Dots", {"down": F(1, 3)}),
        (WARNING, ["frequencies"], "Dots", {True: F(76, 201)}),
        (WARNING, ["bars"], "Bars", {True: F(76, 201)}),
        (SEVEN, ["groups"], "Dots", {1: F(1, 6)}),
        (SEVEN, ["intervals"], "Tests", {}),
        (SIX, [pictures.strips({1: "1/6", 2: "11/36", 3: SIX})], "Strips", {1: F(5, 36)}),
        (SEVEN, [pictures.grid(TOTAL)], "Grid", {(0, 5): F(1, 36)}),
        (BOTH, [pictures.tree(BOTH.where(counts="it does"))], "Tree", {0: F(5, 6)}),
        # Pictures of other dice, or of other numbers, are passed over.
        (BOTH, [pictures.bars(HEADS), "grid"], "Grid", {}),
        (SIX, [pictures.ladder({"a": "1/2", "b": "1/4", "c": "1/4"})], "Dots", {1: F(91, 216)}),
        (TOTAL, [pictures.frequencies({"a": "1/2", "b": "1/2"})], "Bars", {7: F(1, 6)}),
        (TOTAL, [pictures.deck(5)], "Bars", {2: F(1, 36)}),
    ],
)
def test_a_teachers_own_question_builds_its_picture(question, drawn, kind, chances):
    builder = builder_of(question, *drawn)
    assert type(builder.target).__name__ == kind
    for goal in 1, 10:
        builder.head_for(goal)
        builder.extend()
        assert film(builder, exact=True)["tracks"][1]["flights"]
    assert_near(counts_at(builder, 600), chances)


def test_there_is_no_pile_for_discards_where_there_are_none():
    named = pictures.frequencies({"sevens": "1/12", "others": "5/12", "unseen": "1/2"})
    sent = film(builder_of(SEVEN, named), exact=False)["html"]
    assert "sevens" in sent and "unseen" not in sent


def test_an_authors_words_stay_text():
    question = Question(lambda dice: dice.pick(["<b>", "b"]) == "b", counts="<i>it</i> lands")
    builder = builder_of(question, pictures.grid(question, labels={True: "<script>"}))
    builder.head_for(10)
    builder.extend()
    sent = json.dumps(film(builder, exact=True))
    assert "&lt;script&gt;" in sent and not re.search("<(script|b|i)>", sent)


def test_a_run_that_is_resumed_keeps_its_tally_and_draws_only_its_new_trials():
    builder = Builder(Run(SEVEN, 1, Tally(160, 1000)), [pictures.bars(SEVEN)])
    assert counts_at(builder, 1000) == Counter()
    assert counts_at(builder, 1010).total() == 10
    assert "of 1,010 trials" in film(builder, exact=False)["html"]


def test_the_films_of_a_long_run_follow_one_another_and_a_new_run_cuts_in():
    builder = builder_of(SEVEN)
    builder.head_for(1000)
    follows = []
    for _ in range(3):
        builder.extend(seconds=0)
        follows.append(film(builder, exact=False)["follows"])
    builder.head_for(4)
    builder.extend()
    assert [*follows, film(builder, exact=False)["follows"]] == [False, True, True, False]
