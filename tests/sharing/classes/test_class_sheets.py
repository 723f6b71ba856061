"""Counts and codes, as teachers really paste and save them."""

from fractions import Fraction as F
from functools import cache
from random import Random

import pytest

from zombie_nb import ZombieError
from zombie_nb.sharing.classes.codes import write_code
from zombie_nb.sharing.classes.sheets import read_sheet, read_upload
from zombie_nb.teaching import lessons
from zombie_nb.teaching.lessons.numbers import read
from zombie_nb.teaching.lessons.pool import Pool
from zombie_nb.teaching.lessons.work import Tally, Work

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
    for _ in range(1000):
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


def test_the_classs_own_csv_loads_again():
    results = read_sheet(Pool(lesson("car"), WORKS).csv(), lesson("car"))
    assert found(results) == [(7, 20, F("0.666667")), (8, 20, F("0.666667"))]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "no results"),
        ("7\n8", "Line 1: '7' out of how many trials"),
        ("7/20\n21/20", "Line 2: The count must be a whole number from 0 to 20"),
        ("7/20\n-1/20", "Line 2"),
        ("7/20\nseven in 20", "Line 2: .* neither a code nor a count"),
        ("Count;Trials\n7,5;20", "whole number"),
        ("Count,Trials\n7,1.000", "could be 1000 or 1"),
        ("Count;Trials\n7;20,000", "could be 20 or 20000"),
        ("Count,Trials\n,20", "The count is missing"),
        ("Count,Total\n7,20", "'Count' and 'Total' could each be the count"),
        ("Sixes,Trials\n7,20", "No column is called Count"),
        ("Pupil,Sixes\n1,7\n2,8", "names that we don't know"),
        ("1,7,20", "not clear which number is which"),
        ("Count,Trials,Prediction\n7,20,0,5", "more cells than the header"),
        ("Name,Count,Trials\nAnn;7;20", "not separated as the header's are"),
        ("Prediction\n52", "add the % sign"),
        ("Count\n20-Jul", "is a date"),
        ("7/20\nCount,Trials\n8,20", "above the header"),
        ("1/10\n2/10\n3/10\n6/30", "Line 4 is the sum"),
        (write_code(Work(3, 1, 5)), "from lesson 3, and this is lesson 2"),
        ("7/20\n" * 201, "limit of 200 results"),
        ("7" * 10**6, "limit of 200,000 characters"),
    ],
    ids=lambda text: text[:20],
)
def test_what_is_wrong_or_ambiguous_is_named(text, cause):
    with pytest.raises(ZombieError, match=cause):
        read_sheet(text, lesson("car"))


def test_two_numbers_a_line_are_ambiguous_when_the_form_gives_the_trials():
    with pytest.raises(ZombieError, match="a pupil's number and their count"):
        read_sheet("1,7\n2,8", lesson("car"), "20")


def test_a_workbook_is_turned_away_with_the_way_out():
    with pytest.raises(ZombieError, match="Save it as CSV"):
        read_upload(b"PK\x03\x04\x14\x00", "7b.xlsx", lesson("car"))
