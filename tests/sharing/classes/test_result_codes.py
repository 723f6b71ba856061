"""A pupil's code gives back their work, however it is typed, and never someone else's."""

from dataclasses import replace
from fractions import Fraction as F
from random import Random

import pytest

from zombie_nb import ZombieError
from zombie_nb.sharing.classes.codes import read_code, write_code
from zombie_nb.sharing.codes import ALPHABET
from zombie_nb.teaching.lessons.library import OWN_NUMBERS, entry_for
from zombie_nb.teaching.lessons.numbers import read
from zombie_nb.teaching.lessons.work import NAMED_PLACES, Tally, Work

USUAL = Work(2, 1, 4321, 0, read("2/3"), Tally(11, 20), Tally(51_790, 100_000))
FINISHED = Work(
    *(10, 24, 77, 1, read("4,5"), Tally(13, 4), Tally(3190, 1000, 11_987)),
    *(frozenset({0, 2}), {0: F(7, 2), 2: None}, 5, Tally(190, 60)),
)


def any_work(luck):
    most = luck.choice([1, 1, 24])

    def tally(*sizes):
        trials = luck.choice([0, luck.randrange(1, 2000), *sizes])
        return Tally(luck.randint(0, trials * most), trials)

    typed = luck.choice(["0", "1", "2/3", "671/1296", "51.8%", "0,5", "7%", "0." + "123456789" * 2])
    computer, part = tally(10, 1000, 100_000), luck.choice([None, 0, 6])
    return Work(
        *(luck.randint(1, 12), most, luck.randrange(24**3), luck.choice([None, 0, 1])),
        *(luck.choice([None, read(typed)]), tally(20, 10**6)),
        computer._replace(squares=luck.randint(0, computer.total * most) * (most > 1)),
        frozenset(luck.sample(range(3), luck.randrange(4))),
        {n: None if part is None else read(typed).value for n in range(luck.randrange(6))},
        *(part, Tally() if part is None else tally(600)),
    )


def test_any_work_comes_back_from_its_code():
    luck = Random(1)
    for work in (any_work(luck) for _ in range(500)):
        assert read_code(write_code(work)) == work


@pytest.mark.parametrize(
    ("code", "work"),
    [
        ("442M-K65F-TJVN-753W", USUAL),
        ("DCJD-C74P-DNN3-4C8R-HJHM-35HN-66BP-7JJ8-22H2", FINISHED),
    ],
)
def test_codes_already_written_down_keep_their_meaning(code, work):
    assert read_code(code) == work
    assert write_code(work) == code


def test_a_code_is_read_however_it_is_typed():
    code = write_code(USUAL)
    wide = "".join(chr(ord(each) + 0xFEE0) for each in code)
    for typed in (
        f"  {code.lower()}\r\n",
        code.replace("-", ""),
        " ".join(code),
        code.replace("-", "\N{EN DASH}"),
        code.translate(str.maketrans("256V", "zsGU")),
        "".join(f"{each}\N{COMBINING ACUTE ACCENT}" for each in code),
        wide,
    ):
        assert read_code(typed) == USUAL


def test_one_slip_is_always_caught():
    luck = Random(2)
    for work in (any_work(luck) for _ in range(40)):
        code = write_code(work).replace("-", "")
        for n, each in enumerate(code):
            before, after, other = code[:n], code[n + 1 :], luck.choice(ALPHABET)
            swapped = before + after[:1] + each + after[1:]
            slips = {before, before + after, before + other + after, before + other + each + after}
            for slip in {*slips, swapped} - {code}:
                with pytest.raises(ZombieError):
                    read_code(slip)


def test_nonsense_is_refused_or_is_exactly_some_works_code():
    luck, loaded = Random(3), 0
    for _ in range(5000):
        text = "".join(luck.choices(ALPHABET, k=luck.choice([4, 8, 12, 16, 40])))
        try:
            assert write_code(read_code(text)).replace("-", "") == text
            loaded += 1
        except ZombieError:
            pass
    assert loaded < 5


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("", "not a whole"),
        ("4BCD-2", "missing or extra"),
        ("4BCO", "has a O"),
        ("4" * 10**6, "slip"),
    ],
    ids=range(4),
)
def test_a_refusal_names_its_cause(typed, cause):
    with pytest.raises(ZombieError, match=cause):
        read_code(typed)


def test_work_on_anyones_lesson_and_checks_comes_back_from_its_longer_code():
    luck = Random(2)
    for work in (any_work(luck) for _ in range(300)):
        named = frozenset(luck.sample(NAMED_PLACES, luck.randrange(4)))
        number = luck.choice([work.lesson, luck.choice(OWN_NUMBERS)])
        work = replace(work, lesson=number, solved=work.solved | named)
        assert read_code(write_code(work)) == work


def test_a_longer_code_that_is_written_down_keeps_its_meaning():
    work = replace(
        USUAL, lesson=entry_for("two-sixes", "Two sixes?").number, solved=frozenset({1, 99})
    )
    assert write_code(work) == "2V6F-MD2H-DQHH-HWF6-XJC6-T522-2284"
