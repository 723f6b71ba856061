"""Nothing on the map covers anything else, and all of it can be read."""

from functools import cache
from itertools import combinations
from pathlib import Path

import pytest

import zombie_nb as znb
from tests.games.tiny_epic_zombies.positions import GAME, game_at
from zombie_nb.drawing.changes import bounds
from zombie_nb.drawing.shapes import Group, Text
from zombie_nb.engine import bots
from zombie_nb.engine.rules import SOURCES
from zombie_nb.games.tiny_epic_zombies.board.packing import overlap
from zombie_nb.games.tiny_epic_zombies.content.parts import DESIGNS, MALL_CARDS, MODES
from zombie_nb.games.tiny_epic_zombies.content.plan import ROOM_IDS
from zombie_nb.kit.box import Moment
from zombie_nb.kit.panels.clicks import within
from zombie_nb.kit.panels.parts import Line

BOX = znb.GAMES[GAME]


def leaves(shape, scale=1):
    if isinstance(shape, Group):
        for each in shape.shapes:
            yield from leaves(each, scale * shape.scale)
    else:
        yield shape, scale


def things(scene):
    """Every label, chip, figure, token and spot. Floors, trails and bare outlines are not."""
    return [
        each
        for each in dict.fromkeys((*scene.backdrop, *scene.shapes))  # what is lit is drawn twice
        if isinstance(each, Group | Text) and any(leaf.fill for leaf, _ in leaves(each))
    ]


@cache
def area_of(shape):
    return bounds(shape)


def assert_legible(scene):
    areas = [area_of(each) for each in things(scene)]
    assert [pair for pair in combinations(areas, 2) if overlap(*pair)] == []
    assert all(x >= 0 and x + w <= scene.width and y + h <= scene.height for x, y, w, h in areas)


@cache
def played(mode, seed, bot):
    """Each question and each event of a game with as many humans as the mode allows."""
    game = znb.new_game(GAME, MODES[mode].players[-1], mode=mode, seed=seed)
    moments = []
    while prompt := game.prompt:
        moments.append(Moment(game.view(prompt.seat), [None, *game.events()][-1], prompt))
        bots.move(game, prompt.seat, BOX.bots[bot])
    for step in game.history().forwards():
        for event, state in zip(step.events, game.moments(step), strict=True):
            moments.append(Moment(BOX.view(state, game.setup, None), event))
    return moments


@pytest.mark.parametrize("mode", MODES)
def test_nothing_covers_anything_else_in_sampled_positions(mode):
    for moment in played(mode, 1, "random")[::9]:
        assert_legible(BOX.scene(moment))


@pytest.mark.parametrize(
    "pack", sorted(Path(__file__).with_name("packs").iterdir()), ids=lambda p: p.stem
)
def test_nothing_covers_anything_else_in_a_packs_mall(pack):
    game = znb.new_game(GAME, 4, seed=1, pack=pack)
    while prompt := game.prompt:
        if game.moves % 9 == 0:
            assert_legible(game.rules.scene(Moment(game.view(prompt.seat), None, prompt)))
        bots.move(game, prompt.seat, game.rules.bots["random"])


@pytest.mark.full
@pytest.mark.parametrize("seed", range(2, 5))
@pytest.mark.parametrize("mode", MODES)
def test_nothing_covers_anything_else_in_a_whole_game(mode, seed):
    for moment in played(mode, seed, "sensible"):
        assert_legible(BOX.scene(moment))


@pytest.mark.parametrize("side", [0, -1])
@pytest.mark.parametrize("mode", ["coop", "competitive"])
def test_four_humans_a_zombie_and_the_tokens_all_fit_in_any_room(mode, side):
    stores = ", ".join(faces[side] for faces in MALL_CARDS.values())
    for room in ROOM_IDS:
        zombie = ", zombie" * room[-1].isdigit()
        text = f"stores = [{stores}]; {room}: Red, Blue, Green, Yellow{zombie}; Red: supply token"
        game = game_at(text, players=4, mode=mode, objectives=("escape", "source", "army"))
        mall, scene = game.view().mall, BOX.scene(Moment(game.view(), None, game.prompt))
        assert_legible(scene)
        tokens = {token for quest in mall.quests_of(mall.active) for token in quest.tokens}
        pieces = [each for each in scene.shapes if isinstance(each, Group) and each.piece]
        assert len(pieces) == 4 + len(mall.zombies) + len(tokens)


def test_a_heap_of_cards_stays_on_its_sign_and_each_can_still_be_read():
    heap = [id for id in DESIGNS if DESIGNS[id].kind in ("melee", "ranged")]
    game = game_at(f"north: Red; moves left = 1; n: {', '.join(heap)}")
    scene = BOX.scene(Moment(game.view(), None, game.prompt))
    assert_legible(scene)
    told = " ".join(spot.info for spot in scene.hotspots)
    assert all(DESIGNS[id].text in told for id in heap)


@pytest.mark.parametrize("mode", MODES)
def test_no_word_is_tiny_and_no_source_is_printed(mode):
    for moment in played(mode, 1, "random")[::9]:
        texts = [
            (leaf, scale)
            for thing in things(BOX.scene(moment))
            for leaf, scale in leaves(thing)
            if isinstance(leaf, Text)
        ]
        assert min(text.size * scale for text, scale in texts) >= 13
        printed = [text.text for text, _ in texts] + [o.note for o in moment.options.values()]
        printed += [each.text for each in within(BOX.panels(moment)) if isinstance(each, Line)]
        assert not {word.strip("().,;") for word in " ".join(printed).split()} & {*SOURCES}


@pytest.mark.parametrize("mode", MODES)
def test_a_click_on_a_thing_never_asks_for_a_move_that_would_be_refused(mode):
    for moment in [each for each in played(mode, 1, "random") if each.prompt][::9]:
        scene = BOX.scene(moment)
        for thing in things(scene):
            if isinstance(thing, Group):
                spot = scene.at(*area_of(thing).centre)
                assert spot.info or spot.pick or spot.play[0] in moment.options, area_of(thing)
