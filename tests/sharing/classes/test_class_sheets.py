"""Counts and codes, as teachers really paste and save them."""

from fractions import Fraction as F
from functools import cache
from random import Random

import pytest

from zombie_nb import ZombieError
from zombie_nb.sharing.classes.codes import write_code
from zombie_nb.sharing.classes.sheets import read_sheet, read_upload
from zombie_nb.sharing.classes.sheets.columns import Role
from zombie_nb.teaching import lessons
from zombie_nb.teaching.lessons.numbers import read
from zombie_nb.teaching.lessons.pool import Pool
from zombie_nb.teaching.lessons.work import Tally, Work, pooled

lesson = cache(lessons.lesson)
ROWS = [
    ("Name", "Count", "Trials", "Prediction"),
    ("Zoë", "11", "20", "0.5"),
    ("=1+1", "9", "20", "2/3"),
    ("Müller, Jan", "612", "1200", "62.5%"),
]
EXPECTED = [(11, 20, F(1, 2)), (9, 20, F(2, 3)), (612, 1200, F(5, 8))]
WORKS = [Work(2, 1, tag, 0, read("2/3"), Tally(tag, 20)) for tag in (7, 8)]
CODES = [write_code(work) for work in WORKS]


def found(results):
    return [(*w.dice[:2], w.prediction and w.prediction.value) for w in results.works]


def any_saving(luck):
    """The same sheet, as some person and some spreadsheet might leave it."""
    mark, order = luck.choice(",;\t"), luck.sample(range(4), 4)
    case, pad = luck.choice([str, str.upper, str.lower]), luck.choice(["", " ", "\xa0"])
    comma, percent = luck.choice(".,"), luck.choice(["%", " %"])

    def cell(text):
        text = pad + case(text).replace(".", comma).replace("%", percent) + pad
        return f'"{text}"' if mark in text or luck.random() < 0.2 else text

    lines = [mark.join(cell(row[n]) for n in order) for row in ROWS]
    for extra in luck.sample(["", mark * 3, "  "], luck.randrange(4)):
        lines.insert(luck.randrange(len(lines) + 1), extra)
    lines[:0] = luck.choice([[], ["Dice count"], [f"Class 7B, lesson 2{mark * 3}", ""]])
    sums = "Total", "632", "1240", ""
    lines += luck.choice([[], [mark.join(sums[n] for n in order)]])
    encoding = luck.choice(["utf-8", "utf-8-sig", "utf-16", "cp1252"])
    return luck.choice(["\n", "\r\n", "\r"]).join(lines).encode(encoding)


def test_every_way_of_saving_a_sheet_gives_the_same_results():
    luck = Random(1)
    for data in (any_saving(luck) for _ in range(300)):
        assert found(read_upload(data, "a.csv", lesson("car"))) == EXPECTED, data


def test_a_damaged_sheet_is_refused_or_gives_only_results_that_can_be():
    luck, outcomes = Random(2), set()
    for _ in range(500):
        data = bytearray(any_saving(luck))
        for _ in range(luck.randint(1, 3)):
            at = luck.randrange(len(data))
            data[at : at + luck.randrange(4)] = luck.choices(
                b'09,;."\n\0\xff/-e%', k=luck.randrange(3)
            )
        try:
            works = read_upload(bytes(data), "a.csv", lesson("car")).works
        except ZombieError:
            outcomes.add("refused")
            continue
        outcomes.add("read")
        for work in works:
            assert 0 <= work.dice.total <= work.dice.trials
            assert write_code(work)
    assert outcomes == {"read", "refused"}


def test_a_slip_in_a_column_of_codes_never_loses_a_pupil_in_silence():
    luck = Random(3)
    for _ in range(300):
        codes, which = CODES.copy(), luck.randrange(2)
        at = luck.randrange(len(codes[which]))
        slip = luck.choice(["", "O", "1", "K", "KK", " "])
        codes[which] = codes[which][:at] + slip + codes[which][at + 1 :]
        try:
            assert read_sheet("\n".join(codes), lesson("car")).works == WORKS
        except ZombieError as error:
            assert f"Line {which + 1}:" in str(error)


@pytest.mark.parametrize(
    "text",
    [
        "7/20\n8 / 20",
        "7 of 20\n\n8 out of 20\n",
        "7\t20\n8\t20",
        "7,20\n8,20",
        "7 20\n8 2O",
        "Ann;7;20\nBéa;8;20",
        "Monday's dice\n7/20\n8/20",
        "Pupil,Cóunt,Number of trials\n1,7.0,20\n2,8,20\n3,absent,",
        "Count\n7/20\n8/20",
        "\n".join(CODES),
        "\n".join(CODES).lower().replace("-", " "),
        f"Class 7B\nChristopher\t{CODES[0]}\nBrynn Schwartz\t{CODES[1]}",
        f"Name,Code\nAnn,{CODES[0]}\nBen,{CODES[1]}",
        f"{CODES[0]}\n8/20",
        f"Ann: {CODES[0]}\nBen Webb:{CODES[1]}",
        f"Ann {CODES[0].replace('-', ' ')}\n2. Ben - {CODES[1]}",
        "Ann 7/20\nMüller, Jan: 8 of 20",
        "Count,Total\n7,20\n8,20",
        "Sixes,Trials\n7,20\n8,20",
        "Name,Age,Starts,Attempts\nAnn,12,7,20\nBen,12,8,20",
    ],
)
def test_a_column_can_be_pasted_in_many_shapes(text):
    assert [w.dice[:2] for w in read_sheet(text, lesson("car")).works] == [(7, 20), (8, 20)]


def test_bare_counts_take_the_trials_from_the_form():
    results = read_sheet("Sixes\n7\n8/10\nTotal,15", lesson("car"), " 20 ")
    assert found(results) == [(7, 20, None), (8, 10, None)]
    assert results.skipped == [1, 4]


def test_a_heading_may_say_that_predictions_are_percentages():
    assert found(read_sheet("Prediction (%)\n0,5", lesson("car"))) == [(0, 0, F(1, 200))]
    assert found(read_sheet("Prediction\n0,5\n0,25", lesson("car")))[1] == (0, 0, F(1, 4))


def test_a_mean_takes_totals_above_its_trials():
    assert found(read_sheet("Total,Trials\n13,4", lesson("noise"))) == [(13, 4, None)]


@pytest.mark.parametrize(
    ("text", "each", "dice"),
    [
        ("Name,Starts,Total\nAnn,6,20\nBen,12,20", "20", [(6, 20), (12, 20)]),
        ("Name,Starts,Total\nAnn,6,20", "", [(6, 20)]),
        ("Total,Starts\n20.0,6\n20.0,12", "20", [(6, 20), (12, 20)]),
        ("Name,Count,Trials\nAnn,absent,20\nBen,12,20", "", [(12, 20)]),
        ("Pupil,Total\n1,6\n2,12", "20", [(6, 20), (12, 20)]),
        (
            "Name,Count,Trials\nA,6,20\nB,12,20\nSubtotal,18,40\nC,5,20\nTable 2 total,5,20",
            "",
            [(6, 20), (12, 20), (5, 20)],
        ),
        ("Trial,Count\n1,0\n2,1\n3,0\n4,1", "1", [(0, 1), (1, 1), (0, 1), (1, 1)]),
        (
            '"Timestamp","Of 20 tries, how many started?"\n"2/3/2026 2:25:33 PM","6"',
            "20",
            [(6, 20)],
        ),
        ("Ann 6\n12\nBen: 5", "20", [(6, 20), (12, 20), (5, 20)]),
        ("Ann,6,20\n12\nBen,5,20", "20", [(6, 20), (12, 20), (5, 20)]),
        ("Name,Count\nAnn,6\n12\nBen,5", "20", [(6, 20), (12, 20), (5, 20)]),
        ("Lesson 2\nAnn 6\nBen absent\nCy 5", "20", [(6, 20), (5, 20)]),
        ("1\n2\n3", "20", [(1, 20), (2, 20), (3, 20)]),
        ("1,6\n2,12\n3,5", "20", [(6, 20), (12, 20), (5, 20)]),
    ],
)
def test_the_first_reading_of_a_teachers_own_sheet_is_right(text, each, dice):
    assert [work.dice[:2] for work in read_sheet(text, lesson("car"), each).works] == dice


@pytest.mark.parametrize(
    ("name", "encoding"),
    [("Šťastný", "cp1250"), ("Иванова", "cp1251"), ("山田", "shift_jis"), ("Zoë", "mac_roman")],
)
def test_a_sheet_may_be_in_any_countrys_encoding(name, encoding):
    data = f"Name,Count,Trials\r\n{name},6,20\r\nBen,12,20\r\n".encode(encoding)
    assert found(read_upload(data, "a.csv", lesson("car"))) == [(6, 20, None), (12, 20, None)]


@pytest.mark.parametrize(
    ("roles", "dice"),
    [
        ((Role.COUNT, Role.COUNT), [(7, 20), (9, 20)]),
        ((Role.COUNT, Role.TRIALS), [(7, 9)]),
        ((Role.UNUSED, Role.COUNT), [(9, 20)]),
    ],
)
def test_two_bare_numbers_are_whatever_the_teacher_says(roles, dice):
    draft = read_sheet("7 9", lesson("car"), "20")
    assert list(draft.roles.values()) == [None, None]
    draft.chosen_roles.update(zip(draft.columns, roles, strict=True))
    assert [work.dice[:2] for work in draft.works] == dice


def test_the_teacher_may_add_what_was_left_out_and_leave_out_what_was_added():
    draft = read_sheet("Name,Count,Trials,Shoe\nAnn,7,20,5\nMean,9,20,4\nCy,99,20,6", lesson("car"))
    assert draft.passed_over == ["Shoe"]
    draft.chosen_uses.update({2: False, 3: True, 4: True})
    with pytest.raises(ZombieError, match="Line 4: The count must be"):
        found(draft)
    draft.chosen_uses[4] = False
    assert found(draft) == [(9, 20, None)]


@pytest.mark.parametrize(("name", "run"), [("car", Tally(6, 10)), ("noise", Tally(38, 10, 160))])
def test_the_classs_own_csv_loads_again_whole(name, run):
    entry, most = lesson(name).entry, lesson(name).quantity.most
    works = [Work(entry.number, most, n + 7, n, read("2/3"), Tally(n, 20), run) for n in (0, 1)]
    text = Pool(lesson(name), works).csv(write_code)
    assert read_sheet(text, lesson(name)).works == works
    corrected = read_sheet(text.replace(",1,20,", ",11,20,"), lesson(name))
    assert [work.dice.total for work in corrected.works] == [0, 11]


def test_a_run_whose_spread_is_unknown_does_not_narrow_the_classs_interval():
    assert pooled([Tally(38, 10, 160), Tally(42, 10)]) == Tally(80, 20, 0)
    assert pooled([Tally(38, 10, 160), Tally(0, 10)]) == Tally(38, 20, 160)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "It is empty"),
        ("7\n8", "Line 1: '7' out of how many trials"),
        ("7/20\n21/20", "Line 2: The count must be a whole number from 0 to 20"),
        ("7/20\n-1/20", "Line 2"),
        ("7/20\nseven in 20", "Line 2: .* neither a code nor a count"),
        ("Count;Trials\n7,5;20", "whole number"),
        ("Count,Trials\n7,1.000", "could be 1000 or 1"),
        ("Count;Trials\n7;20,000", "could be 20 or 20000"),
        ("Count,Trials\n,20", "The count is missing"),
        ("Count,Hits\n7,9", "What does “Count” hold"),
        ("Count,Total\n7,20\n8,10", "What does “Total” hold"),
        ("Name,Starts,Fails\nAnn,7,13\nBen,9,11", "What does “Starts” hold"),
        ("Starts,Total\n1,20\n2,20", "What does “Starts” hold"),
        ("Name,Chance\nAnn,0.5", "What does “Chance” hold"),
        ("Trial,Count\n1,1\n2,0\n1,1\n2,1", "What does “Trial” hold"),
        ("Name,Starts,Total\nAnn,six,20\nBen,ten,20", "What does “Total” hold"),
        ("Name,Starts\nAnn,about 7\nBen,9/20", "Line 2: 'about 7' is neither"),
        ("Name,Trials\nAnn,20", "No column is the count"),
        ("1,7,20", "What does “Column 1” hold"),
        ("7 9", "What does “Column 1” hold"),
        ("Pupil,Count,Trials\n1,7,20\n2\n3,9,20", "Line 3"),
        ("Name,Count,Trials\nAnn,7,20\nBen,9,20\nCelkem,16,40\nCy,8,20", "Line 4: It is the sum"),
        ("Name,Count,Trials\nSumme,16,40\nAnn,7,20\nBen,9,20", "Line 2: It is the sum"),
        ("Vote,Count\nMaybe,7/20", "not a vote in this lesson"),
        ("Count,Trials,Prediction\n7,20,0,5", "more cells than the headings"),
        ("Name,Count,Trials\nAnn;7;20", "no count or code can be made out"),
        ("Prediction\n52", "add the % sign"),
        ("Count\n20-Jul", "is a date"),
        ("7/20\nCount,Trials\n8,20", "above the headings"),
        ("1/10\n2/10\n3/10\n6/30", "Line 4: It is the sum"),
        (write_code(Work(3, 1, 5)), "from lesson 3, and this is lesson 2"),
        ("7/20\n" * 201, "limit of 200 results"),
        ("7" * 10**6, "limit of 200,000 characters"),
    ],
    ids=lambda text: text[:20],
)
def test_what_is_wrong_or_ambiguous_is_named(text, cause):
    with pytest.raises(ZombieError, match=cause):
        found(read_sheet(text, lesson("car")))


def test_two_numbers_a_line_are_ambiguous_when_the_form_gives_the_trials():
    with pytest.raises(ZombieError, match="What does “Column 1” hold"):
        found(read_sheet("1,7\n2,8", lesson("car"), "20"))


def test_a_picture_is_turned_away():
    with pytest.raises(ZombieError, match="not a text file"):
        read_upload(b"\x89PNG\r\n\x1a\n" + Random(1).randbytes(2000), "7b.csv", lesson("car"))


def test_a_workbook_is_turned_away_with_the_way_out():
    with pytest.raises(ZombieError, match="Save it as CSV"):
        read_upload(b"PK\x03\x04\x14\x00", "7b.xlsx", lesson("car"))
