"""One test for every game's guide."""

import random
from collections import Counter
from dataclasses import fields, is_dataclass
from itertools import chain

import pytest

import zombie_nb as znb
from tests.games.packed import packed
from zombie_nb.engine import bots
from zombie_nb.engine.decks import Deck
from zombie_nb.engine.plain import clone
from zombie_nb.kit.guides.director import Director
from zombie_nb.kit.guides.pages import EXTRAS, QUIZ, ROUND, MoveTask
from zombie_nb.teaching import aids, essay, reference
from zombie_nb.teaching.guides import guide_of, minutes, modes_of, pages_of
from zombie_nb.teaching.positions import Position

COUNTS = [(game, players) for game in znb.GAMES for players in znb.GAMES[game].players]


def usual_pages(game):
    return pages_of(game, znb.GAMES[game].usual_players)


@pytest.mark.parametrize("game", znb.GAMES)
def test_every_rule_is_seen_to_act_and_every_descriptive_one_is_illustrated(game):
    pages, rules = usual_pages(game), znb.GAMES[game].rules
    cited = {rule for page in pages for rule in page.cited}
    taught = {rule for page in pages for rule in page.rules}
    assert taught <= set(rules)
    acting = {id for id, rule in rules.items() if not rule.descriptive}
    assert sorted(acting - cited) == []
    assert sorted({id for id, rule in rules.items() if rule.descriptive} - taught) == []


@pytest.mark.parametrize("game", znb.GAMES)
def test_every_card_that_does_something_is_seen_to_do_it(game):
    pages = usual_pages(game)
    cards = {entry.title: entry for entry in reference.every_entry(game) if not entry.rule}
    assert {title for page in pages for title in page.cards} <= set(cards)
    unshown = [title for title, entry in cards.items() if not entry.example(pages)]
    assert sorted(unshown) == sorted(guide_of(game).idle_cards)
    assert all(page.events or page.refusal for page in pages if page.cards)


@pytest.mark.parametrize(("game", "players"), COUNTS)
def test_the_walkthrough_runs_at_every_player_count_with_the_same_words(game, players):
    pages, usual = pages_of(game, players), usual_pages(game)
    assert [(p.topic, p.title, p.text) for p in pages] == [
        (p.topic, p.title, p.text) for p in usual
    ]
    assert len({page.slug for page in pages}) == len(pages)
    topics = list(dict.fromkeys(page.topic for page in pages if page.topic != EXTRAS))
    assert len(topics) <= 10 and topics[-1] == QUIZ
    guided = [page for page in pages if page.topic == ROUND]
    assert 0 < minutes(guided) < 10
    assert {page.before.game.setup.players for page in guided} == {players}
    for page in pages:
        assert page.scene(False).shapes and page.scene(True).shapes
        if isinstance(page.task, MoveTask):
            assert page.task.ids[0] in [option.id for option in page.before.moment.prompt.options]


@pytest.mark.parametrize("game", znb.GAMES)
def test_play_can_go_on_from_every_step_and_leaves_the_step_as_it_was(game):
    for page in usual_pages(game):
        before = page.after.game.describe(page.seat)
        free = page.after.game.with_new_luck()
        assert free.describe(page.seat) == before
        for _ in range(3):
            if free.prompt:
                bots.move(free, free.prompt.seat, bots.RANDOM)
        assert page.after.game.describe(page.seat) == before


def decks_in(value):
    if isinstance(value, Deck):
        yield Counter(value.cards())
    elif is_dataclass(value):
        for field in fields(value):
            yield from decks_in(getattr(value, field.name))


#: What each game's setup settles for good, or at least until the guided round begins.
SETTLED = {
    "mall-of-horror": lambda state: state,
    "zombie-plague": lambda state: [human.name for human in state.humans],
    "zombie-mall": lambda state: [sorted(player.cards) for player in state.mall.players],
    "tiny-epic-zombies": lambda state: (
        state.mall.humans,
        state.mall.horde,
        state.mall.zombies,
        state.mall.stores,
        state.mall.objectives,
    ),
}


@pytest.mark.parametrize(("game", "players"), COUNTS)
def test_the_guided_round_goes_on_with_the_game_that_was_set_up(game, players):
    pages = pages_of(game, players)
    laid = [page for page in pages if page.topic == "Setup"][-1].after.game.position(earlier=True)
    (opening,) = {page.take.opening for page in pages if page.topic == ROUND}
    assert SETTLED[game](opening.here.state) == SETTLED[game](laid.state)
    decks = list(zip(decks_in(laid.state), decks_in(opening.here.state), strict=True))
    assert decks and all(later <= earlier for earlier, later in decks)


@pytest.mark.parametrize("game", znb.GAMES)
def test_a_step_shows_the_same_moment_every_time(game):
    walk, title = essay.Walkthrough(game), usual_pages(game)[8].title
    first = walk.step(title)
    html = first._repr_html_()
    if first.game.prompt:
        first.game.play(first.game.prompt.options[0])
    assert walk.step(title)._repr_html_() == html
    assert "<svg" in html
    with pytest.raises(znb.ZombieError, match="no step called"):
        walk.step("Nonsense")


@pytest.mark.parametrize("game", znb.GAMES)
def test_every_rule_is_listed_somewhere_and_the_aids_cite_real_ones(game):
    box, guide, listed = znb.GAMES[game], guide_of(game), set()
    assert {*guide.checklist, *guide.keywords, *chain(*guide.aid.values())} <= set(box.rules)
    for players in box.players:
        assert modes_of(game, players)
        for mode, setup in modes_of(game, players).items():
            listed |= {entry.rule for entry in reference.entries(game, setup)}
            assert "znb-checklist" in aids.aid(game, setup, mode)
    assert listed == {"", *box.rules}


@pytest.mark.parametrize(("game", "players"), COUNTS)
def test_any_edit_is_refused_with_a_reason_or_gives_a_position_that_plays(game, players):
    rng = random.Random(players)
    setup = rng.choice(list(modes_of(game, players).values()))
    position, changed = Position(game, players, **setup.options), 0
    position.box.check(position.state, position.setup)
    for edit in range(60):
        # By group, or the many cards would crowd out the few figures.
        groups = {}
        for tool in position.tools.values():
            groups.setdefault(tool.path[:1] or tool.id, []).append(tool)
        tool, before = rng.choice(rng.choice(list(groups.values()))), clone(position.state)
        try:
            position.put(tool.id, rng.choice(list(position.places)) if tool.placed else None)
            changed += position.state != before
        except znb.ZombieError as refusal:
            assert str(refusal) and position.state == before
        if edit % 10 == 9:
            assert position._repr_svg_()
            played = position.game(seed=edit)
            while played.prompt and played.moves < 40:
                bots.move(played, played.prompt.seat, rng.choice(list(played.rules.bots.values())))
    assert changed > 10


@pytest.mark.parametrize(
    ("game", "change", "words"),
    [
        ("mall-of-horror", "[cards]\nhidden = 5", "a deck of 23 one-use tricks"),
        ("zombie-plague", "[numbers]\nunbarricade_ap = 3", "taking one down costs 3 AP"),
        ("tiny-epic-zombies", "[numbers]\nammo = 11", "counts ammo down from 11,"),
        ("zombie-mall", "[numbers]\nmost_adrenaline = 7", "a bolt; 7 at most"),
    ],
)
def test_a_changed_number_in_the_content_shows_in_the_walkthrough(game, change, words):
    box = packed(game, change)
    guide = guide_of(box)
    director = Director(box, box.usual_players, guide.fill)
    guide.scripts[0](director)
    assert any(words in page.text for page in director.pages)
    assert not any(words in page.text for page in usual_pages(game))


def test_a_changed_number_in_the_content_is_a_keyword_of_its_rule():
    guide = guide_of(packed("mall-of-horror", "[numbers]\ncondemned_at = 9"))
    assert "nine 9" in guide.keywords["move.condemn"]
