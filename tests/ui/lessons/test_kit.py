"""`znb.Lesson` and `znb.Question`: cell by cell as in JupyterLab, and read whole as in the app."""

import re
from fractions import Fraction as F

import nbformat
import pytest

import zombie_nb as znb
from tests.ui.lessons.driver import buttons, everything_in, press, send, text
from zombie_nb.engine.streams import Stream
from zombie_nb.teaching.lessons import lesson as read_whole
from zombie_nb.teaching.lessons import library, pack
from zombie_nb.ui.lessons import ClassPage, LessonPage
from zombie_nb.ui.lessons import lesson as kit

BOTH = znb.Question(lambda dice: dice.pool(2) == (6, 6), counts="both are sixes")
FIGHT = znb.position("Zombie Plague; (16, 11): Ada (facing = south); (16, 12): zombie")


def killed(end):
    return any(event.rule == "attack.kill" for event in end.happened)


@pytest.fixture(autouse=True)
def a_new_kernel(monkeypatch):
    monkeypatch.setattr(kit, "_LIVE", {})


def panels():
    lesson = znb.Lesson("two-sixes", "Two sixes?")
    return (
        lesson,
        lesson.predict("What is the chance of two sixes?", BOTH, mistakes={"1/12": "Don't add."}),
        lesson.trials(BOTH),
        lesson.exact(BOTH),
        lesson.reveal(f"So it is **{BOTH}**."),
        lesson.check("And of no six?", "25/36", mistakes={"35/36": "That is not both."}, id="none"),
    )


def test_no_panel_holds_an_answer_until_the_prediction_opens_them_all():
    _, predict, *later = panels()
    for panel in later:
        assert "opens when you predict" in text(panel)
        assert not re.search("1/36|25/36|2.8%", everything_in(panel) + panel.still())
    send(predict, "1/12")
    trials, exact, reveal, check = later
    assert "about 2.8% (1/36)" in text(exact) and "Don't add." in text(exact)
    assert "<strong>about 2.8% (1/36)</strong>" in text(reveal)
    press(trials, "Run to 1,000")
    press(exact, "Compare")
    assert "in 1,000 trials" in text(exact)
    send(check, "35/36")
    assert "That is not both." in text(check)
    send(check, "69%")
    assert "Right: about 69.4% (25/36)" in text(check)


def test_running_copying_or_reordering_cells_loses_no_work(monkeypatch):
    lesson, predict, trials, *_, check = panels()
    send(predict, "1/12")
    press(trials, "Run to 10")
    send(check, "25/36")
    code = predict.desk.code
    assert panels()[1] is predict and predict.desk.code == code
    assert "Right" in text(lesson.check("Reworded: no six?", "25/36", id="none"))

    monkeypatch.setattr(kit, "_LIVE", {})
    lesson = znb.Lesson("two-sixes", "Two sixes?")
    other, check = lesson.check("Another?", 0.5), lesson.check("No six?", "25/36", id="none")
    assert lesson.predict("Two sixes?", BOTH).desk.code == code
    assert "Right" in text(check) and "Right" not in text(other)


def test_a_changed_question_drops_the_old_ones_trials(monkeypatch):
    lesson, predict, trials, *_ = panels()
    send(predict, "1/12")
    press(trials, "Run to 1,000")
    either = znb.Question(lambda dice: 6 in dice.pool(2))
    assert lesson.trials(either).progress.run.trials == 0
    press(trials, "Run to 1,000")
    monkeypatch.setattr(kit, "_LIVE", {})
    assert panels()[2].progress.run.trials == 0

    total = znb.Question(lambda dice: sum(dice.pool(2)))
    predict = znb.Lesson("two-sixes", "Two sixes?").predict("The total?", total)
    send(predict, "7")
    assert "Recorded: 7." in text(predict)


def test_a_dilemma_on_a_position_comes_before_its_question_and_keeps_its_vote():
    lesson = znb.Lesson("punching", "Punch?")
    dilemma = lesson.dilemma(FIGHT, ["Punch", "Run"])
    press(dilemma, "Run")
    predict = lesson.predict("Will it die?", znb.Question(FIGHT, killed, after="attack"))
    send(predict, "1/2")
    press(dilemma, "Punch")
    assert (
        predict.progress.choice == "Run" and "znb-primary" in buttons(dilemma)["Run"]._dom_classes
    )


def test_a_question_is_a_function_a_games_question_or_a_position():
    kill = {"score": lambda blow: blow == "kill"}
    armed = FIGHT.put("bat", "Ada").set("Ada", AP=1)
    named = znb.Question("zombie-plague/attack", **kill)
    played = znb.Question(FIGHT, killed, after="attack")
    assert named.exact == played.exact == BOTH.exact == F(1, 36)
    assert named.where(weapon="bat").exact == played.where(on=armed).exact == F(1, 3)
    assert (
        named.where(on=armed).exact
        == named.where(on=armed).where(counts="it dies").exact
        == F(1, 3)
    )
    assert (f"{BOTH}", f"{BOTH:%}", repr(BOTH)) == (
        "about 2.8% (1/36)",
        "2.8%",
        "<Question: both are sixes>",
    )


@pytest.mark.parametrize(
    "question",
    [
        lambda: znb.Question(
            lambda dice: dice.pick("abc") == "a" or dice.chance(0.5) or dice.roll(20) > 9
        ),
        lambda: znb.Question(FIGHT, killed, after="attack"),
        lambda: znb.Question("zombie-mall/duel"),
        lambda: znb.Question("mall-of-horror/worst"),
        lambda: znb.Question("tiny-epic-zombies/melee", kills=3, wounds=6),
        lambda: znb.Question(
            znb.position(
                "Mall of Horror; Restroom: Red Gunman, Blue Gunman, 2 zombies; phase = attack"
            ),
            lambda end: len(end.view().mall.alive(0)),
            until="phase",
            bots="random",
        ),
    ],
)
def test_any_questions_trials_are_shown_and_close_in_on_its_answer(question):
    lesson, question = znb.Lesson("any", "Any"), question()
    send(lesson.predict("What?", question), "1")
    trials, exact = lesson.trials(question), lesson.exact(question)
    press(trials, "One trial", "Step through one")
    while "Next step" in buttons(trials):
        press(trials, "Next step")
    assert "znb-hint" in text(trials) and "<svg" in text(exact)
    assert question.stage.trial(Stream(1, "test")).outcome in question.odds
    press(trials, "Back to the picture", "Run to 1,000")
    value, low, high = trials.progress.run.estimate
    assert abs(value - question.exact) <= 1.3 * (high - low)


@pytest.mark.parametrize(
    ("mistake", "answer"),
    [
        (lambda _: znb.Lesson("Two Sixes", "Two"), "small letters, digits and hyphens"),
        (lambda _: znb.Question(FIGHT), "needs an outcome"),
        (lambda _: znb.Question(FIGHT, killed, afer="attack"), "not afer"),
        (lambda _: znb.Question("zombie-plague/atack"), "Did you mean 'zombie-plague/attack'"),
        (lambda _: znb.Question("zombie-mall/pvp", on=FIGHT), "not a question of Zombie Plague"),
        (lambda _: znb.Question(lambda: 1), "must take the dice first"),
        (lambda _: znb.Question(3), "A question is a function of dice"),
        (lambda it: it.predict("?", lambda dice: 1), r"from znb\.Question"),
        (
            lambda it: it.predict("?", znb.Question("zombie-plague/attack")),
            "Give the question a score",
        ),
        (lambda it: it.predict("?", znb.Question(lambda d: d.pool(99, 99)[0])), "exact answer"),
        (lambda it: it.predict(BOTH, "?"), "ask must be some words"),
        (lambda it: it.dilemma(FIGHT, ["Run"]), "two choices"),
        (lambda it: it.exact(BOTH, "gird"), "no picture called 'gird'"),
        (lambda it: it.change("Dice", [BOTH]), "each a name with its question"),
        (lambda it: it.check("?", "most"), "An answer is a number"),
        (lambda it: it.check("?", 1, id=9), "id must be a whole number from 1 to 8"),
    ],
)
def test_a_mistake_is_named_in_its_own_cell(mistake, answer):
    with pytest.raises(znb.ZombieError, match=answer):
        mistake(znb.Lesson("mistakes", "Mistakes"))


START = 'import zombie_nb as znb\nlesson = znb.Lesson("two-sixes", "Two <i>sixes</i>?")'
CELLS = [
    START,
    ("teacher", "Bring *two* dice a pair."),
    ("", "# Two sixes\n\nYou throw <b>two</b> dice."),
    "both = znb.Question(lambda dice: dice.pool(2) == (6, 6))\nprint(both.exact)",
    'lesson.predict("Two sixes?", both)',
    ("", "Roll them twenty times."),
    "lesson.trials(both)",
    ("worksheet", "1. Draw a grid."),
    "lesson.exact(both)",
    'lesson.check("No six?", "25/36")',
    'lesson.check("One six?", "10/36", id="one")',
    ("", "That is all."),
]


@pytest.fixture
def written(tmp_path, monkeypatch):
    """Writes the one lesson of a folder that is being served."""
    monkeypatch.setenv(library.FOLDER_VARIABLE, str(tmp_path))
    monkeypatch.setattr(library, "_numbered", {})

    def write(cells):
        new = nbformat.v4
        made = [
            new.new_code_cell(cell)
            if isinstance(cell, str)
            else new.new_markdown_cell(cell[1], metadata={"tags": cell[0].split()})
            for cell in cells
        ]
        nbformat.write(new.new_notebook(cells=made), tmp_path / "mine.ipynb")
        return read_whole("two-sixes")

    return write


def test_the_notebooks_prose_is_that_of_the_app_the_key_and_the_worksheet(written, capsys):
    page = LessonPage(written(CELLS))
    assert not capsys.readouterr().out and "1/36" not in everything_in(page)
    assert "You throw &lt;b&gt;two" in everything_in(page) and "<i>" not in everything_in(page)
    assert [*buttons(page)][:4] == ["1 Predict", "2 Try it", "3 Exact", "4 Check"]
    send(page, "1/6")
    assert "Roll them twenty times." in text(page)
    press(page, "5 New case")
    assert "That is all." not in everything_in(page)
    send(page, "1/2")
    assert "That is all." in text(page) and "Bring" not in everything_in(page)

    files = pack.pages()
    key, sheet = files["two-sixes.html"], files["two-sixes-worksheet.html"]
    assert "Bring <em>two</em> dice" in key and "1/36" in key and "<i>" not in key + sheet
    assert "Roll them twenty" in sheet and "Draw a grid" in sheet and "One six?" in sheet
    assert "Bring" not in sheet and "1/36" not in sheet

    reworded = [("", "Roll them all day.") if "twenty" in str(c) else c for c in CELLS]
    written(reworded)
    assert all(
        "all day" in page
        for name, page in pack.pages().items()
        if "sixes" in name and "html" in name
    )


def test_a_teachers_own_lesson_is_pooled_and_its_marks_follow_reordered_checks(
    written, monkeypatch
):
    def visit(who, page, *arguments, query=""):
        monkeypatch.setenv("ZOMBIE_NB_VISITOR", who)
        monkeypatch.setenv("QUERY_STRING", query)
        return page(*arguments)

    plan = written(CELLS)
    teacher = visit("teacher", ClassPage)
    press(teacher, "Open a class", "3 Results")
    for who, guess in ("ann", "1/6"), ("bob", "1/12"):
        pupil = visit(who, LessonPage, plan, query=f"class={teacher.taught.code}")
        send(pupil, guess)
        assert buttons(pupil)["3 Exact"].disabled
    teacher.look()
    assert "2 pupils, 2 predictions" in text(teacher)
    press(teacher, "Show the answer")
    pupil.look()
    press(pupil, "5 New case")
    send(pupil, "10/36")

    swapped = written([*CELLS[:-3], CELLS[-2], CELLS[-3]])
    again = visit("elsewhere", LessonPage, swapped)
    press(again, "Use a code")
    send(again, pupil.desk.code)
    press(again, "4 Check")
    assert "One six?" in text(again) and "Right" in text(again)
    press(again, "5 New case")
    assert "No six?" in text(again) and "Right" not in text(again)


@pytest.mark.parametrize(
    ("cells", "answer"),
    [
        (
            [START, ("", "Words"), "x = 1\nboth = y"],
            r"mine.ipynb, cell 3, line 2 \(both = y\): NameError",
        ),
        ([START, "def f(:"], "mine.ipynb, cell 2, line 1 .*SyntaxError"),
        ([START, 'lesson.check("?", 1)'], "mine.ipynb: A lesson needs a prediction"),
        ([*CELLS, 'lesson.predict("Again?", both)'], "cell 13, .*one prediction"),
        ([*CELLS, "lesson.exact(both.where(counts='another'))"], "cell 13, .*the same question"),
        ([*CELLS, 'lesson.check("Copied?", 1, id="one")'], "cell 13, .*an id of its own"),
    ],
)
def test_a_broken_notebook_says_which_cell_failed(written, cells, answer):
    with pytest.raises(znb.ZombieError, match=answer):
        written(cells)


def test_a_cell_that_was_only_copied_does_no_harm(written):
    plan = written([*CELLS, CELLS[0], CELLS[4], CELLS[6], CELLS[9]])
    assert len(plan.checks) == 2 and "twenty" in plan.by_hand
