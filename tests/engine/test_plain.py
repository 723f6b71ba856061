from dataclasses import dataclass, field
from typing import NamedTuple

import pytest

from zombie_nb.engine.plain import clone, freeze, key


@dataclass(slots=True)
class Leaf:
    marks: list[int] = field(default_factory=list)

    def total(self):
        return sum(self.marks)


@dataclass
class Tree:
    grid: list[list[int]]
    named: dict[str, Leaf]
    counts: dict[str, int]
    seen: set[int]
    maybe: Leaf | None
    fixed: tuple[int, ...]


def tree():
    return Tree([[1], [2]], {"a": Leaf([1, 2])}, {"x": 1}, {3}, Leaf([4]), (5,))


CHANGES = [
    lambda t: t.grid[0].append(9),
    lambda t: t.named["a"].marks.append(9),
    lambda t: t.counts.update(x=9),
    lambda t: t.seen.add(9),
    lambda t: t.maybe.marks.append(9),
    lambda t: setattr(t, "maybe", None),
]


@pytest.mark.parametrize("change", CHANGES)
def test_a_clone_shares_nothing_and_a_key_sees_every_change(change):
    original = tree()
    copy = clone(original)
    assert copy == original and key(copy) == key(original)
    change(copy)
    assert original == tree()
    assert len({key(copy), key(original)}) == 2


@pytest.mark.parametrize("change", CHANGES)
def test_a_frozen_copy_refuses_every_change_but_keeps_its_methods(change):
    frozen = freeze(tree())
    with pytest.raises((AttributeError, TypeError)):
        change(frozen)
    assert frozen.named["a"].total() == 3
    assert clone(frozen) == tree()


class Sneaky(NamedTuple):
    marks: list[int]


@pytest.mark.parametrize("hint", [tuple[list[int], ...], list[int] | str, list, Sneaky])
def test_a_field_that_could_be_shared_by_mistake_is_refused(hint):
    @dataclass
    class Position:
        part: hint

    with pytest.raises(TypeError):
        clone(Position(None))
