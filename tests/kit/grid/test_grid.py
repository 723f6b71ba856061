from itertools import pairwise, product
from random import Random

import pytest

from zombie_nb.kit.grid.floor import Floor, outline
from zombie_nb.kit.grid.paths import cheapest, steps_from
from zombie_nb.kit.grid.sight import sees
from zombie_nb.kit.grid.squares import (
    EAST,
    FACINGS,
    NORTH,
    SOUTH,
    WEST,
    ahead,
    apart,
    block,
    edge,
    toward,
    turned,
)

SQUARES = block((1, 1), (6, 6))
# A room of four squares, whose one door is in its east wall.
HOUSE = Floor(SQUARES, outline(block((2, 2), (3, 3))) - {edge((3, 3), (4, 3))})


def maze(seed):
    luck = Random(seed)
    edges = [edge(square, ahead(square, facing)) for square in SQUARES for facing in (EAST, SOUTH)]
    return Floor(SQUARES, luck.sample(edges, 18)), {each: luck.choice((1, 2)) for each in SQUARES}


def test_facings_turn_and_point():
    assert [turned(NORTH, quarters) for quarters in (1, 2, -1, 4)] == [EAST, SOUTH, WEST, NORTH]
    assert ahead((3, 3), NORTH, 2) == (3, 1)
    assert [toward((3, 3), ahead((3, 3), facing)) for facing in FACINGS] == list(FACINGS)
    assert toward((1, 1), (5, 2)) == EAST
    assert apart((1, 1), (5, 2)) == 5


def test_walls_and_the_end_of_the_map_part_squares():
    assert HOUSE.across[(2, 2)] == (None, (3, 2), (2, 3), None)
    assert HOUSE.neighbours[(1, 1)] == ((2, 1), (1, 2))
    assert HOUSE.joins((4, 3), (3, 3))
    assert not HOUSE.joins((4, 2), (3, 2))
    assert not HOUSE.joins((0, 1), (1, 1))
    assert (6, 6) in HOUSE
    assert (7, 6) not in HOUSE


def test_steps_go_round_walls_and_stop_at_a_limit():
    assert steps_from([(1, 2)], HOUSE.neighbours.__getitem__)[(2, 2)] == 9
    assert set(steps_from([(1, 1)], HOUSE.neighbours.__getitem__, 1)) == {(1, 1), (2, 1), (1, 2)}


@pytest.mark.parametrize("seed", range(10))
def test_cheapest_paths_agree_with_brute_force(seed):
    floor, price = maze(seed)

    def moves(square):
        return [(other, price[other]) for other in floor.neighbours[square]]

    best = {(3, 3): 0}
    for _, square in product(SQUARES, SQUARES):
        for other, cost in moves(square) if square in best else ():
            best[other] = min(best.get(other, 999), best[square] + cost)
    routes = cheapest([(3, 3)], moves)
    assert routes.cost == best
    for square, cost in best.items():
        path = routes.to(square)
        assert (path[0], path[-1]) == ((3, 3), square)
        assert all(floor.joins(*pair) for pair in pairwise(path))
        assert sum(price[each] for each in path[1:]) == cost
    assert cheapest([(3, 3)], moves, 3).cost == {each: n for each, n in best.items() if n <= 3}


def test_a_search_can_end_at_the_nearest_goal():
    routes = cheapest([0], lambda n: [(n + 1, 1), (n + 3, 2)], until=lambda n: n == 6)
    assert list(routes.cost.items())[-1] == (6, 4)
    assert routes.to(6) == [0, 3, 6]
    with pytest.raises(KeyError):
        routes.to(9)


def test_walls_and_opaque_squares_block_sight():
    assert sees((6, 3), (2, 3), HOUSE.joins)
    assert not sees((6, 2), (2, 2), HOUSE.joins)
    assert sees((1, 2), (2, 1), HOUSE.joins), "it only grazes the corner of the room"
    assert not sees((1, 1), (2, 2), HOUSE.joins), "it meets the corner head on"
    pillar = {(4, 5)}.__contains__
    assert sees((1, 5), (4, 5), HOUSE.joins, pillar)
    assert not sees((1, 5), (6, 5), HOUSE.joins, pillar)


@pytest.mark.parametrize("seed", range(5))
def test_sight_is_the_same_both_ways(seed):
    floor, _ = maze(seed)
    opaque = set(Random(seed).sample(SQUARES, 4)).__contains__
    for one, other in product(SQUARES, SQUARES):
        assert sees(one, other, floor.joins, opaque) == sees(other, one, floor.joins, opaque)
        assert sees(one, other, lambda *_: True)
