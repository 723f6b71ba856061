"""Where a Markov chain ends, in exact fractions."""

from collections import defaultdict
from collections.abc import Callable, Hashable
from fractions import Fraction
from typing import NamedTuple, TypeVar

T = TypeVar("T")


class Ends(NamedTuple):
    """A way out of the chain."""

    outcome: Hashable


def absorb(
    chain: list[dict[int | Ends, Fraction]], spend: Callable[[int], None]
) -> dict[Hashable, Fraction]:
    """The chance of each ending from state 0. `chain[n]` is where state n leads, and is used up.

    Each state in turn is cut out, and whatever led to it is passed on to where it led. A loop
    shrinks to a state that leads to itself, which is a geometric series. What is caught in a loop
    with no way out is missing from the total.
    """
    start: dict[int | Ends, Fraction] = {0: Fraction(1)}
    rows = [*chain, start]
    sources: dict[int | Ends, set[int]] = defaultdict(set)
    for number, row in enumerate(rows):
        for target in row:
            sources[target].add(number)

    for state in _upstream_first(chain):
        onward = rows[state]
        if stays := onward.pop(state, None):
            onward = {target: chance / (1 - stays) for target, chance in onward.items()}
        for target in onward:
            sources[target].discard(state)
        for source in sorted(sources.pop(state) - {state}):
            row = rows[source]
            arrives = row.pop(state)
            spend(len(onward))
            for target, chance in onward.items():
                add(row, target, arrives * chance)
                sources[target].add(source)
    return {end.outcome: chance for end, chance in start.items() if isinstance(end, Ends)}


def add(row: dict[T, Fraction], target: T, chance: Fraction) -> None:
    # Adding a fraction to 0 costs as much as any other sum.
    row[target] = row[target] + chance if target in row else chance


def _upstream_first(chain: list[dict[int | Ends, Fraction]]) -> list[int]:
    """Reverse postorder: in a chain without loops, only the start then leads to the next state."""
    order, seen, path = [], {0}, [(0, iter(chain[0]))]
    while path:
        state, targets = path[-1]
        target = next((t for t in targets if isinstance(t, int) and t not in seen), None)
        if target is None:
            order.append(state)
            path.pop()
        else:
            seen.add(target)
            path.append((target, iter(chain[target])))
    return order[::-1]
