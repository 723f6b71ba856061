from collections import Counter
from itertools import product

import pytest

from zombie_nb.engine.chances import D6, Pool, evenly
from zombie_nb.engine.streams import Stream


class Ticket:
    def __init__(self, number):
        self.number = number

    def below(self, limit):
        return self.number


@pytest.mark.parametrize("faces", [range(1, 7), ["hit", "miss", "hit"]])
@pytest.mark.parametrize("count", range(4))
def test_a_pool_is_listed_and_picked_as_separate_dice_would_fall(faces, count):
    pool = Pool(evenly(faces), count)
    expected = Counter(pool.in_order(throw) for throw in product(faces, repeat=count))
    assert dict(pool.weighted()) == expected
    assert Counter(pool.pick(Ticket(n)) for n in range(pool.total)) == expected
    assert pool.size == len(expected)


def test_a_seed_gives_the_same_dice_in_every_release():
    stream = Stream(7, "dice")
    assert [D6.pick(stream) for _ in range(10)] == [6, 1, 4, 4, 1, 1, 5, 5, 1, 5]


def test_a_stream_is_even_resumable_and_apart_from_the_others():
    stream = Stream(1, "dice")
    rolls = [stream.below(6) for _ in range(6000)]
    assert all(900 < times < 1100 for times in Counter(rolls).values())
    assert Stream(1, "dice", drawn=100).below(6) == rolls[100]
    assert len({Stream(s, n).below(2**60) for s in (1, 2) for n in ("dice", "deck")}) == 4
    huge = [stream.below(6**100) for _ in range(60)]
    assert len({number % 6 for number in huge}) == len({number // 6**99 for number in huge}) == 6


@pytest.mark.parametrize("drawn", [0, 500, 511, 512, 3 << 40])
def test_the_words_ahead_are_those_that_a_stream_goes_on_to_draw(drawn):
    stream = Stream(7, "dice", drawn)
    ahead = [word * 1000 >> 64 for word in stream.ahead()]
    assert ahead
    assert ahead == [stream.below(1000) for _ in ahead]
