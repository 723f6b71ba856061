"""What is particular to this game's guide. tests/teaching has the rest."""

import pytest

import zombie_nb as znb
from tests.games.kit import cited
from zombie_nb.games.zombie_mall.content.parts import SCENARIOS
from zombie_nb.games.zombie_mall.content.plan import LAYOUTS, SQUARES
from zombie_nb.kit.guides.pages import EXTRAS
from zombie_nb.teaching.guides import modes_of, page_called, page_showing, pages_of
from zombie_nb.teaching.positions import Position
from zombie_nb.teaching.reference import entries

GAME = "zombie-mall"


def course():
    return tuple(page for page in pages_of(GAME, 3) if page.topic != EXTRAS)


def edited(edits, players=2, **options):
    """`edits` are tools, each with any space after an @."""
    position = Position(GAME, players, **options)
    for edit in edits.split():
        tool, _, space = edit.partition("@")
        position.put(tool, SQUARES.get(space))
    return position


def test_the_first_page_says_that_the_base_game_is_ours():
    assert "base game is our reconstruction" in course()[0].text


def test_the_seven_examples_and_every_scenario_are_in_the_course():
    titles = {page.title.partition(":")[0] for page in course()}
    assert {f"Example {n}" for n in range(1, 8)} <= titles
    assert {each.rule for each in SCENARIOS.values()} <= {r for p in course() for r in p.cited}


@pytest.mark.parametrize(
    ("title", "published"),
    [
        ("Example 1: once more", "No"),
        ("Example 1: hitting back", "2"),
        ("Example 2: no adrenaline", "No"),
        ("Example 2: the wrong way", "2"),
        ("Example 3: fighting while out", "It falls back"),
        ("Example 3: the second zombie", "Yes"),
        ("Example 4: bonuses", "8 against 7"),
        ("Example 5: forced cards", "2"),
        ("Example 6: the second draw", "Stoner"),
        ("Example 7: cop and gangster", "Yes"),
    ],
)
def test_an_example_comes_out_as_published(title, published):
    assert page_called(course(), title).task.answer == published


@pytest.mark.parametrize(
    ("rule", "told"),
    [
        ("pvp.roll", "5 against 5. A tie: nothing happens."),
        ("base.d10", "distance 0"),
        ("base.shoot", "kills the zombie at N8"),
        ("scenario.escaping", "comes back in at L8"),
    ],
)
def test_show_me_leads_to_the_rules_point(rule, told):
    assert any(told in event.text for event in page_showing(pages_of(GAME, 3), rule).events)


def test_the_reference_lists_only_what_is_in_play():
    def listed(players, mode):
        return {entry.rule for entry in entries(GAME, modes_of(GAME, players)[mode])}

    assert list(modes_of(GAME, 1)) == ["Escape", "Broken Arrow", "Get Off My Lawn"]
    assert len(modes_of(GAME, 3)) == len(SCENARIOS)
    assert listed(2, "Escape") - listed(1, "Escape") >= {"pvp.roll", "out.robbed"}
    assert listed(3, "Escape") - listed(3, "Manhunt") == {"base.escape"}
    assert listed(3, "Manhunt") - listed(3, "Push") == {
        "scenario.manhunt",
        "scenario.manhunt-details",
    }


@pytest.mark.parametrize("mall", [*LAYOUTS, "random"])
@pytest.mark.parametrize("scenario", [*SCENARIOS, tuple(SCENARIOS)])
def test_the_editor_starts_at_a_fight_in_any_mall_and_scenario(mall, scenario):
    position = Position(GAME, 6, mall=mall, scenario=scenario)
    position.box.check(position.state, position.setup)
    assert position.game().prompt.rule == "base.engage"


@pytest.mark.parametrize(
    ("edits", "reason"),
    [
        ("zombie@H8", "A marker blocks H8"),
        ("zombie@A9 zombie@A9", "two zombies share a space"),
        ("deal:0:scout deal:0:teacher", "Scout is a Child"),
        ("deal:0:lazy deal:0:lucky deal:0:nurse deal:0:thief", "only three cards"),
        ("deal:0:chainsaw pile:chainsaw@A9", "only 1 of Chainsaw"),
        ("more:0:bandages", "only 3 bandages"),
        ("less:0:points", "no points"),
        ("knock-out:0 more:0:bandages", "knocked-out player has no bandages"),
        ("labour:0", "Only a Pregnant player"),
        ("token@H15", "cannot share a space"),
        ("undead:0@A9 undead:1@B9", "Someone must still be human"),
        ("undead:0@A9 phase:spawn", "zombie player's turn"),
    ],
)
def test_an_impossible_position_is_refused_with_the_reason(edits, reason):
    with pytest.raises(znb.ZombieError, match=reason):
        edited(edits)


def test_a_scenarios_card_cannot_be_taken_back():
    with pytest.raises(znb.ZombieError, match="Pregnant to keep"):
        edited("take:0:pregnant", scenario="push")


@pytest.mark.parametrize(
    ("edits", "rule"),
    [
        ("knock-out:0", "out.combat"),
        ("bitten:0@A9 phase:recover", "base.recover"),
        ("put:0@H15 phase:loot", "base.escape"),
        ("put:0@A9 pile:axe@A9 phase:loot", "base.loot"),
        ("put:1@A9 undead:0@B9", "base.zombie-turn"),
    ],
)
def test_an_edited_position_resolves_by_the_rule_that_it_sets_up(edits, rule):
    assert rule in cited(edited(edits).game(seed=1))[:3]


def test_a_knocked_out_player_misses_one_move_whenever_it_is_set():
    for edits in "knock-out:0 phase:recover", "phase:recover knock-out:0":
        assert "out cold" in edited(edits).game(seed=1).events()[0].text
