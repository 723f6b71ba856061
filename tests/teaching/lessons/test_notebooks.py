"""The twelve notebooks, as a lecturer reads and changes them."""

import ast
from fractions import Fraction as F

import nbformat
import pytest

from zombie_nb.engine.streams import Stream
from zombie_nb.teaching import lessons
from zombie_nb.teaching.lessons.library import entry_in, find

#: Pupils' codes and stored classes rest on these: the choices, the settings and the highest scores.
KEPT = {
    "punch": ("Punch", "Bare hands|Kitchen Knife|Baseball Bat|Chainsaw", [1, 1, 1, 1]),
    "car": ("Try the car", "2|4|6|8|12", [1, 1, 1, 1]),
    "bat": ("Keep swinging", "1|2|4|8|100", [1, 1, 1, 1]),
    "bites": ("Risk a bite", "0|1|2", [1, 4, 1, 4]),
    "room": ("Stay in the room", "2|3|4|5|6|7", [1, 1, 1, 1]),
    "warning": ("Believe him", "5%|10%|25%|50%|100%", [1, 1, 1, 1]),
    "duel": ("Attack now", "-1|+0|+1|+2|+3", [1, 1, 1, 1]),
    "keys": ("First is best", "1|4|15|30", [1, 1, 1, 1]),
    "melee": ("Shoot them all", "5|8|9|12|18", [1, 12, 1, 1]),
    "noise": ("Any store will do", "1|2|4|6|8", [24, 1, 1, 4]),
    "bad-die": ("The die is bad", "1|5|15|30|60", [1, 1, 30, 1]),
    "strategy": ("The sprint is better", "+0|+1|+2|+3", [1, 200, 1, 10**6]),
}


def test_what_stored_work_rests_on_is_kept(lesson):
    mosts = [each.most for each in (lesson.quantity, *lesson.checks[:3])]
    assert (lesson.choices[0], "|".join(lesson.settings), mosts) == KEPT[lesson.entry.name]
    assert [check.place for check in lesson.checks] == [0, 1, 2, 3]
    assert sum(each is lesson.quantity for each in lesson.settings.values()) == 1


def test_a_notebook_imports_only_public_names(lesson):
    cells = nbformat.read(lesson.entry.path, 4).cells
    code = ast.parse("\n".join(cell.source for cell in cells if cell.cell_type == "code"))
    for node in ast.walk(code):
        if isinstance(node, ast.Import | ast.ImportFrom):
            assert ast.unparse(node).startswith(("import zombie_nb as znb", "from math import"))
        assert not getattr(node, "attr", "").startswith("_")


@pytest.mark.parametrize(
    ("name", "old", "new", "answer"),
    [
        ("punch", "(15, 12): zombie", "(15, 12): zombie; (17, 14): zombie", F(1, 36)),
        ("car", "AP = 4", "AP = 3", F(91, 216)),
        ("bat", "AP = 4", "AP = 3", F(7, 12)),
        ("bat", "Baseball Bat", "Chainsaw", F(2, 3) * sum(F(1, 6) ** n for n in range(4))),
        ("bites", "wounds = 0", "wounds = 1", F(25, 36)),
        ("room", "dice=4", "dice=5", 1 - F(5 * 4 * 3 * 2, 6**4)),
        ("warning", "Red Tough Guy", "Red Gunman", F(671) / (671 + F(625, 4))),
        ("duel", "Crowbar, ", "", F(1, 2)),
        ("keys", "(3, 8): Ada (facing = west); ", "", F(1, 30)),
        ("melee", "ammo = 9", "ammo = 1", 1 - F(2, 3) ** 8),
        ("melee", "; Galleria: 3 zombies", "", F(6, 6**5)),
        ("noise", "each = 6", "each = 1", F(1, 4)),
        ("bad-die", "30, 18", "20, 12", 1 - (1 - F(5, 6) ** 12) ** 20),
        ("strategy", "adrenaline = 2", "adrenaline = 1", F(55, 91) ** 3),
    ],
)
def test_changing_the_position_changes_the_whole_lesson(tmp_path, name, old, new, answer):
    text = find(name).path.read_text(encoding="utf-8")
    assert text.count(old) == 1
    (path := tmp_path / "mine.ipynb").write_text(text.replace(old, new), encoding="utf-8")
    lesson = lessons.lesson(entry_in(path))
    assert lesson.quantity.exact == answer
    assert all(figure.svg() for figure in lesson.figures(1))
    assert lesson.stage.draw(lesson.stage.trial(Stream(1, "test")).frames[-1]).shapes
