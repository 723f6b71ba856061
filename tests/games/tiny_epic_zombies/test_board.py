"""What the board shows, and what a click on it does."""

from itertools import product
from math import dist

import pytest

import zombie_nb as znb
from tests.games.tiny_epic_zombies.positions import (
    GAME,
    VERSUS,
    game_at,
    melee,
    play,
    room,
    searching,
)
from tests.games.tiny_epic_zombies.profile import QUICK
from zombie_nb.drawing.shapes import Group, Text
from zombie_nb.engine import bots
from zombie_nb.engine.events import Result
from zombie_nb.engine.rules import SOURCES
from zombie_nb.games.tiny_epic_zombies.board.arrangement import arrange
from zombie_nb.games.tiny_epic_zombies.board.layout import rooms_of
from zombie_nb.games.tiny_epic_zombies.board.signs import chips
from zombie_nb.games.tiny_epic_zombies.content.effects import USES
from zombie_nb.games.tiny_epic_zombies.content.parts import MODES, POWERS
from zombie_nb.games.tiny_epic_zombies.content.plan import ROOM_IDS
from zombie_nb.kit.box import Moment
from zombie_nb.kit.panels.clicks import within
from zombie_nb.kit.panels.parts import Line


def board(game, seat=None):
    return game.rules.poster(Moment(game.view(seat), None, game.prompt))


def click(game, id):
    return board(game).at(*rooms_of(game.view().mall.plan)[room(id)].stage.centre)


def place_of(game, kind, id):
    placed = arrange(game.view().mall)
    return next(p.area.centre for p in placed if (p.thing.kind, p.room) == (kind, room(id)))


def words(shapes):
    for shape in shapes:
        if isinstance(shape, Group):
            yield from words(shape.shapes)
        elif isinstance(shape, Text):
            yield shape.text


@pytest.mark.parametrize("mode", ["coop", "competitive"])
def test_a_click_on_each_room_asks_to_go_there(mode):
    game = game_at("n3: Red", mode=mode)
    others = [id for id in ROOM_IDS if id not in ("n3", "centre")]  # where humans stand
    assert [click(game, id).play for id in others] == [(f"go:{id}",) for id in others]


def test_a_zombie_that_can_be_fought_or_shot_opens_a_choice_and_shows_the_odds():
    game = play(game_at("n3: zombie; Red: wounds = 7"), "go:north")
    picked = click(game, "n3").pick
    assert [each.id for each in game.prompt.options if each.path == picked] == ["shoot:n3", "go:n3"]
    assert "17%" in words(board(game).shapes)


def test_the_signs_show_the_chance_of_a_noise_only_when_the_turn_could_end():
    assert "noise 25%" in words(board(game_at("north: Red; moves left = 1")).shapes)
    assert "noise 25%" not in words(board(game_at("north: Red; moves left = 2")).shapes)


def test_abilities_tokens_and_cards_are_used_by_clicking_on_them():
    game = play(game_at("north: Red; Red: ammo = 5; n: Axe; e: Uzi"), "go:n3")
    mall, scene = game.view().mall, board(game)
    assert scene.at(*rooms_of(mall.plan)[room("n3")].fixture.centre).play == ("use:ammo",)
    assert scene.at(*place_of(game, "token", "n3")).play == ("objective:cure:test",)
    axe, uzi = (scene.at(*chips(mall, store)[0].area.centre) for store in (1, 3))
    assert axe.play == ("take:axe",)
    assert uzi.info.startswith("Uzi: ") and uzi.info.endswith(SOURCES["house"])


def test_a_click_on_a_spot_or_a_far_zombie_reads_it():
    game = game_at("north: Red; se1: zombie")
    plan, scene = game.view().mall.plan, board(game)
    spot = rooms_of(plan)[plan.spots["hazard"][1]].spot
    assert scene.at(*spot.centre).info.startswith("Hazard spot 2, in ")
    assert scene.at(*place_of(game, "zombie", "se1")).info.startswith("A zombie in ")


def refusal(game, id):
    with pytest.raises(znb.IllegalMove) as refused:
        game.play(id)
    return refused.value.reason


def in_sight(game, portrait=False):
    panels = game.rules.panels(Moment(game.view(), None, game.prompt, portrait=portrait))
    lines = within(panel for panel in panels if panel.place == "question")
    return [each.text for each in lines if isinstance(each, Line)]


@pytest.mark.parametrize(
    ("text", "moves", "id", "name"),
    [
        ("north: Red; n3: zombie", "", "shoot:n3", "Shoot"),
        ("north: Red; n1: zombie; n: Axe", "go:n3", "take:axe", "Collect"),
        ("north: Red; n1: zombie", "go:n3", "objective:cure:test", "Test the sample"),
        ("north: Red", "go:n3", "use:ammo", "Spare Ammo"),
        ("Red: supply token", "", "deliver", "Deliver"),
        ("north: Red", "", "end", "End the turn"),
    ],
)
def test_a_missing_action_is_explained_by_its_own_refusal(text, moves, id, name):
    game = play(game_at(text), moves)
    why = refusal(game, id)
    assert any(name in line and line.endswith(f"? {why}") for line in in_sight(game))


def test_a_click_on_a_thing_that_cannot_be_used_says_why():
    game = play(game_at("north: Red; n1: zombie; n: Axe; Red: ammo = 5"), "go:n3")
    mall, scene = game.view().mall, board(game)
    places = {
        "use:ammo": rooms_of(mall.plan)[room("n3")].fixture.centre,
        "take:axe": chips(mall, 1)[0].area.centre,
        "objective:cure:test": place_of(game, "token", "n3"),
    }
    for id, at in places.items():
        assert scene.at(*at).info.endswith(f"Not now: {refusal(game, id)}")


def test_the_track_of_whoever_is_asked_is_in_sight_with_its_caption():
    game = game_at("Blue: wounds = 2, ammo = 6; turn = Blue")
    for portrait in False, True:
        assert "Eaten if wounds (2) meet ammo (6)" in in_sight(game, portrait)


def test_a_first_tap_tells_the_move_and_its_cost():
    game = game_at("north: Red; n3: zombie; Red: wounds = 7")
    assert click(game, "n3").says == "Melee: Sporting 3. 1 move, 1/6 (17%) eaten."


def scenes(game, rule):
    """The board at each event under this rule."""
    return [
        game.rules.scene(Moment(game.rules.view(state, game.setup, None), event))
        for step in game.history().forwards()
        for event, state in zip(step.events, game.moments(step), strict=True)
        if event.rule == rule
    ]


def pieces_of(scene):
    return {each.piece: each for each in scene.shapes if isinstance(each, Group) and each.piece}


def test_a_melee_throws_the_die_beside_the_fight_and_marks_the_kill_and_the_wounds():
    game = melee("wounds")
    [scene] = scenes(game, "kill.melee")
    die, red = pieces_of(scene)["die"], pieces_of(scene)["human 0"]
    assert die.entry == "tumble" and dist((die.x, die.y), (red.x, red.y)) < 100
    assert [(cue.kind, cue.word) for cue in scene.cues] == [("bite", "Kill, 2 wounds!")]
    assert [cue.kind for cue in scenes(melee("blank"), "kill.melee")[0].cues] == ["kill"]
    asked = game.rules.scene(Moment(game.view(), game.events()[-1], game.prompt))
    assert "die" in pieces_of(asked) and len(asked.cues) == 1


def test_being_eaten_a_blow_to_the_barricade_and_a_breach_have_cues_and_matter_at_the_end():
    eaten = melee("wounds", "Red: wounds = 7")
    siege = searching("n2: Red; e: 3 zombies; barricade = 1", finds="frequency-moon")
    for game, rule, word in (
        (eaten, "track.meet", "Eaten alive!"),
        (siege, "spawn.overflow", "Barricade hit!"),
        (siege, "spawn.barricade", "Survivor lost!"),
    ):
        assert [cue.word for cue in scenes(game, rule)[0].cues] == [word]
        assert game.rules.importance(next(each for each in game.events() if each.rule == rule))


def test_the_view_follows_a_zombie_in_and_keeps_each_store_named():
    game = searching("n2: Red")
    scene = scenes(game, "spawn.room")[0]
    zombie = pieces_of(scene)["zombie"]
    assert dist(scene.focus, (zombie.x, zombie.y)) < 30
    named = [next(words(sign.shape.shapes)) for sign in scene.signs]
    assert named == [*(face.short for face in game.view().mall.plan.faces[:8]), "Barricade 2"]


def test_every_kind_of_decision_has_a_tip():
    box = znb.GAMES[GAME]
    asking = {
        rule for rule, it in POWERS.items() for e in it.effects if e.id in USES and USES[e.id].asks
    }
    for setup, seed in product(QUICK, range(3)):
        game = znb.new_game(GAME, seed=seed, **setup)
        while prompt := game.prompt:
            asking.add(prompt.rule)
            bots.move(game, prompt.seat, box.bots["random"])
    assert asking <= set(box.tips) <= set(box.rules)


@pytest.mark.parametrize(
    ("mode", "winners", "how", "headlines"),
    [
        ("solo", (0,), "objectives", {0: "Your two humans survive the mall"}),
        ("coop", (0, 1), "objectives", {None: "The humans survive the mall"}),
        ("coop", (), "time", {1: "Your time ran out", None: "The humans run out of time"}),
        (
            "coop-vs-zombie",
            (0, 1),
            "objectives",
            {1: "Your team survives the mall", 2: "The humans beat your horde"},
        ),
        (
            "coop-vs-zombie",
            (2,),
            "barricade",
            {0: "The zombies break into the Courtyard", 2: "Your horde breaks into the Courtyard"},
        ),
        ("coop-vs-zombie", (2,), "eaten", {2: "Your horde eats its fill"}),
        ("competitive", (1,), "objectives", {0: "Blue wins the race", 1: "You win the race"}),
        ("competitive", (), "survivors", {0: "The zombies take the last survivor"}),
        ("competitive-vs-zombie", (0,), "objectives", {2: "Red gets past your horde"}),
    ],
)
def test_the_ending_is_headed_in_each_sides_terms(mode, winners, how, headlines):
    game = game_at(mode=mode, players=MODES[mode].players[0])
    for seat, headline in headlines.items():
        ending = game.rules.ending(game.view(seat), Result(winners, how, ""))
        assert (ending.headline, len(ending.objectives)) == (headline, 3)
        assert not [*words(ending.picture.backdrop)]


def test_only_the_zombie_player_sees_a_face_down_card():
    game = searching("n2: Red", **VERSUS)
    assert "First Aid" in words(board(game, 2).shapes)
    assert "First Aid" not in [*words(board(game, 1).shapes), *words(board(game).shapes)]


def test_the_odds_and_the_reasons_are_hidden_while_a_learner_predicts():
    game = game_at("north: Red; n3: zombie; Red: wounds = 7")
    assert any("Shoot?" in each for each in words(board(game).shapes))
    scene = game.rules.poster(Moment(game.view(), None, game.prompt, riddle=True))
    assert any("%" in each for each in words(board(game).shapes))
    assert not any("%" in each or "Shoot?" in each for each in words(scene.shapes))
