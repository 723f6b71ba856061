import pytest

import zombie_nb as znb
from tests.games.kit import cited, ids
from tests.games.tiny_epic_zombies.positions import mall_of, room
from zombie_nb.games.tiny_epic_zombies.board.layout import rooms_of
from zombie_nb.games.tiny_epic_zombies.content.parts import MODES
from zombie_nb.kit.guides.pages import EXTRAS
from zombie_nb.teaching import reference
from zombie_nb.teaching.guides import modes_of, page_called, pages_of
from zombie_nb.teaching.positions import Position

GAME = "tiny-epic-zombies"


def edited(edits, players=2, **options):
    """Each edit is a tool, or a tool and a place with @ between."""
    position = Position(GAME, players, **options)
    for edit in edits.split():
        position.put(*edit.split("@"))
    return position


@pytest.mark.parametrize("players", [1, 2, 5])
def test_each_panel_that_a_page_lights_is_there_to_see(players):
    for page in pages_of(GAME, players):
        if names := {each for each in page.light if isinstance(each, str)}:
            shown = {panel.name for done in (False, True) for panel in page.panels(done)}
            assert names <= shown, page.title


def test_the_walkthrough_introduces_each_mode_in_a_game_of_that_mode():
    pages = [p for p in pages_of(GAME, 2) if p.topic != EXTRAS and p.title.startswith("Mode ")]
    assert sorted(page.after.moment.view.mall.mode for page in pages) == sorted(MODES)


@pytest.mark.parametrize("players", znb.GAMES[GAME].players)
def test_the_guided_round_goes_as_its_text_says_at_every_count(players):
    pages = pages_of(GAME, players)
    laid, first = (
        page_called(pages, t).after.moment.view.mall for t in ("Three objectives", "Three moves")
    )
    assert (laid.stores, laid.objectives) == (first.stores, first.objectives)
    assert page_called(pages, "The zombies' turn").task.answer == "Amp's 2"
    mall = page_called(pages, "Round the table").before.moment.view.mall
    assert (mall.playing, mall.turns_taken) == (0, len(mall.humans))
    assert [human.wounds for human in mall.humans[1:]] == [0] * (len(mall.humans) - 1)


@pytest.mark.parametrize(
    ("mode", "has", "lacks"),
    [
        ("Team", "auto.spawn objective.cure.coop", "spawn.two horde.bite competitive.end solo.two"),
        ("Race", "auto.spawn competitive.end", "end.objectives objective.cure.coop eaten.horde"),
        ("Team against a zombie player", "spawn.two horde.bite", "auto.spawn competitive.breach"),
        ("Race against a zombie player", "zombie.deal competitive.eaten", "auto.setup"),
    ],
)
def test_the_reference_keeps_to_the_mode(mode, has, lacks):
    listed = {entry.rule for entry in reference.entries(GAME, modes_of(GAME, 3)[mode])}
    assert set(has.split()) <= listed
    assert not set(lacks.split()) & listed


@pytest.mark.parametrize(
    ("question", "rule"),
    [("where can I spawn zombies", "spawn.two"), ("my hand is empty", "zombie.deal")],
)
def test_a_zombie_players_own_words_find_the_rule(question, rule):
    rules = reference.Reference(GAME, modes_of(GAME, 5)["Team against a zombie player"])
    assert rule in [entry.rule for entry in rules.search(question)[:3]]


def test_the_first_position_overflows_overruns_and_hits_the_barricade():
    assert {"spawn.overflow", "spawn.overrun", "spawn.barricade"} <= set(cited(edited("").game()))


def test_moving_the_searcher_into_a_matching_store_makes_a_noise():
    assert mall_of(edited("finds:leaf put:0@s1").game()).zombies >= {room("nw2"), room("n1")}
    assert room("nw3") not in mall_of(edited("finds:leaf put:0@s1").game()).zombies
    assert room("nw3") in mall_of(edited("finds:leaf put:0@n3").game()).zombies


def test_a_zombie_players_chosen_card_outlasts_later_edits():
    position = edited("dealt:explosion-drop give:0:axe lay:uzi@s1", 3, mode="coop-vs-zombie")
    assert position.game().prompt.rule == "card.explosion"


@pytest.mark.parametrize("mode", ["coop", "competitive"])
def test_a_click_where_a_figure_would_stand_picks_its_room(mode):
    position = edited("store:hardware@n1 store:cinema@w2", mode=mode)
    places = position.places
    for number, drawn in enumerate(rooms_of(position.state.mall.plan)):
        x, y = drawn.stage.centre
        under = [id for id, (a, b, w, h) in places.items() if a <= x < a + w and b <= y < b + h]
        assert position.put("put:1", under[-1]).state.mall.humans[1].room == number


@pytest.mark.parametrize(("players", "mode"), [(2, "coop"), (5, "coop-vs-zombie")])
def test_every_card_can_be_put_out_and_the_game_still_plays_to_its_end(players, mode):
    position = edited("moves:3", players, mode=mode)
    for tool in [id for id in position.tools if id.startswith("lay:")]:
        with pytest.raises(znb.ZombieError, match="already out"):
            for _ in range(7):
                position.put(tool, "s1")
    game = position.game(seed=1)
    assert len(mall_of(game).waiting[5]) == 28
    while game.prompt:
        game.play(game.prompt.options[0])


@pytest.mark.parametrize(
    ("edits", "reason"),
    [
        ("zombie@centre", "cannot go in the Courtyard"),
        ("ammo:0:-1 " * 9, "would have been eaten"),
        ("barricade:-1 barricade:-1", "never stays at 0"),
        ("give:0:axe lay:axe@n1", "already out"),
        ("role:1:athlete role:0:athlete", "already in use"),
        ("supplies:0 supplies:1 supplies:0", "Both supply tokens"),
        ("trap@n1 trap@n2 trap@w1", "too many traps"),
        ("token:0@s1", "has no part"),
        ("clock:last-turns search", "Nobody searches"),
        ("lay:axe@n1 lay:uzi@n1 turns:+1", "took a turn to find"),
    ],
)
def test_an_impossible_position_is_refused_with_the_reason(edits, reason):
    with pytest.raises(znb.ZombieError, match=reason):
        edited(edits)


def test_a_human_may_shoot_after_a_move_but_not_at_the_start_of_the_turn_or_when_overrun():
    assert "shoot:ne2" in ids(edited("moves:2").game())
    assert "shoot:ne2" not in ids(edited("moves:3").game())
    assert "shoot:ne2" not in ids(edited("moves:2 zombie@n3").game())


def test_an_ability_for_the_start_of_a_turn_works_in_an_edited_position():
    assert "human.teacher" in cited(edited("moves:3 put:1@n1").game())
