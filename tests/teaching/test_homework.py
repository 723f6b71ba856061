import random
from decimal import Decimal
from fractions import Fraction

import pytest

import zombie_nb as znb
from zombie_nb.storage.notebooks import read_cells, shipped_notebooks

CAR = znb.Question("zombie-plague/start-car")
BITES = znb.Question("zombie-plague/bites")
RARE = znb.Question(lambda dice: dice.pool(17) == (6,) * 17)
KILLS = znb.Question("zombie-plague/attack", weapon="bat", score=lambda blow: blow == "kill")


@pytest.mark.parametrize(
    ("question", "attempt", "said"),
    [
        *(
            (CAR, right, "Right: about 51.8% (671/1296).")
            for right in (1 - (5 / 6) ** 4, Fraction(671, 1296), "671/1296", "51,8 %", 0.52)
        ),
        (CAR, Decimal("0.518"), "Right"),
        (CAR, 0.5, "too rough"),
        (CAR, Fraction(52, 100), "too high"),
        (CAR, 4 / 6, "too high"),
        (CAR, 1 / 6**7, "too low"),
        (CAR, 0, "too low"),
        (CAR, 51.8, "percentage in quotes"),
        (CAR, -0.5, "less than 0"),
        (CAR, ..., "Not answered"),
        (CAR, None, "Not answered"),
        *((CAR, odd, "not a number") for odd in (True, float("nan"), float("inf"), [1], CAR)),
        (BITES, 3.1, "Right"),
        (BITES, 4, "too high"),
        (BITES, "50%", "is a share"),
        (RARE, 6.0**-17, "Right"),
        (RARE, 0.0, "too low"),
        (CAR, lambda dice: 6 in dice.pool(4), "Right"),
        (CAR, lambda dice: 6 in dice.pool(2), "True too seldom: about 30.6% (11/36)"),
        (CAR, lambda dice: dice.chance(0.5177), "too seldom"),
        (CAR, lambda dice: None, "returns nothing"),
        (CAR, lambda dice: ..., "returns nothing"),
        (CAR, lambda dice: dice.roll(6) == 6 or None, "has no `return`"),
        (CAR, lambda dice: "yes", "such as False or True"),
        (CAR, lambda dice: [1], "cannot be counted"),
        (CAR, lambda: True, "def rule(dice)"),
        (CAR, lambda dice: random.random() < 0.5, "random module"),
        (BITES, lambda dice: dice.roll(6), "gives 5, which cannot happen"),
        (KILLS, lambda dice: dice.roll(6) >= 5, "Right"),
        (KILLS, lambda dice: dice.roll(6) == 6, "True too seldom"),
        (KILLS, lambda dice: dice.pick(["fumble", *["miss"] * 3, "kill", "kill"]), "Right"),
        (KILLS, lambda dice: dice.pick(["kill", "miss"]), "It is right for 'miss'"),
    ],
)
def test_an_attempt_is_marked_and_a_wrong_one_is_not_told_the_answer(question, attempt, said):
    verdict = question.check(attempt)
    assert said in repr(verdict)
    assert bool(verdict) == said.startswith("Right")
    assert verdict or str(question.exact) not in repr(verdict)


def test_a_rule_gets_its_parameters_and_keeps_its_own_errors():
    assert CAR.check(lambda dice, tries: 6 in dice.pool(tries), tries=4)
    with pytest.raises(ZeroDivisionError):
        CAR.check(lambda dice: 1 / 0)


def test_a_long_verdict_is_cut_short_and_its_html_is_escaped():
    wide = znb.Question(lambda dice: dice.roll(20))
    assert "And 14 more." in repr(wide.check(lambda dice: dice.roll(10)))
    assert "&lt;b&gt;" in CAR.check(lambda dice: "<b>")._repr_html_()


def verdicts(mended):
    names, found = {}, []
    for cell in read_cells(shipped_notebooks() / "probability/homework.ipynb"):
        if cell.kind == "code":
            source = cell.source
            for start, answer in mended.items():
                source = source.replace(start, answer)
            body, _, check = source.rpartition("\n")
            exec(body, names)
            found.append(repr(eval(check, names)))
    return found


def test_the_assignment_starts_with_one_task_worked_and_says_where_the_others_differ():
    worked, punch, fight, number = verdicts({})
    assert worked.startswith("Right")
    assert all(each.startswith("Not yet") for each in (punch, fight, number))
    assert "It never gives 'push'" in punch
    assert "'miss' too often" in fight
    assert "too low" in number


def test_model_answers_to_the_assignment_are_right():
    model = {
        "    if low == high == 6:": """\
    if low == high == 1:
        return "fumble"
    if low == 5:
        return "push"
    if low == high == 6:""",
        "    return bat(dice)": """\
    for _ in range(4):
        if (blow := bat(dice)) != "miss":
            break
    return blow""",
        "chance = 1 / 3": "chance = 1 / 3 + 1 / 6 + 1 / 12 + 1 / 24",
    }
    assert [each.partition(":")[0] for each in verdicts(model)] == ["Right"] * 4
