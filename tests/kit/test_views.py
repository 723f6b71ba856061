"""How a view prints."""

import re

import zombie_nb as znb


def test_a_printed_view_counts_upwards_and_cuts_no_list_of_tokens_short():
    printed = str(znb.new_game("tiny-epic-zombies", seed=1).play_out(until="round").view(0))
    rooms = [int(n) for n in re.search(r"zombies = \{(.*)\}", printed)[1].split(", ")]
    assert rooms == sorted(rooms) and rooms[0] < 10 < rooms[-1]
    assert ".tokens[4] = Token(" in printed
