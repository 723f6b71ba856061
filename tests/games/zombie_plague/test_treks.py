"""The bot's quick searches agree with the rules' own moves."""

from itertools import product

import pytest

from tests.games.kit import state_of
from tests.games.zombie_plague.positions import game_at
from zombie_nb.games.zombie_plague.bot.maps import lined_up
from zombie_nb.games.zombie_plague.bot.treks import BREACH, FAR, Trek, on
from zombie_nb.games.zombie_plague.content.layout import OPENINGS, OUTER, covered, ways_for
from zombie_nb.games.zombie_plague.rules.moves import human_reach

CELLAR = "living room cupboard: cellar door"


@pytest.mark.parametrize("house", ["", f"; {CELLAR}", "; side door: barricade"])
def test_a_trek_costs_what_the_walk_does(house):
    state = state_of(game_at(f"(4, 9): Ada; (4, 10): zombie; (9, 9): zombie{house}"))
    blocked = ((FAR, on(zombie.at for zombie in state.zombies)),)
    trek, walks = (
        Trek(state.ways, [state.active.pose], blocked),
        human_reach(state, state.active, 22),
    )
    assert {pose: trek[pose] for pose in walks.cost} == walks.cost


def test_a_barricade_and_a_toll_add_to_a_trek():
    door = OPENINGS["front-door"]
    goal = door.inside[0], door.outside[1]
    assert Trek(ways_for("", OUTER), [goal])[door.outside] == BREACH
    assert Trek(ways_for("", ()), [goal], ((6, on([goal[0]])),))[door.outside] == 7


@pytest.mark.parametrize(("length", "wide"), [(1, False), (6, False), (3, True)])
def test_no_line_of_fire_is_overlooked(length, wide):
    cellar = state_of(game_at(f"(4, 9): Ada; {CELLAR}")).cellar
    ways = ways_for(cellar, ("front-door",))
    for pose in product(ways.steps, range(4)):
        for row in covered(ways, pose, length, wide):
            targets = ways.steps.keys() & row
            assert all(pose in lined_up(cellar, target, length, wide) for target in targets)
