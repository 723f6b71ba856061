"""A game's own panels at the table, and where a table tells what is ours."""

import re
from fractions import Fraction

import pytest

import zombie_nb as znb
from tests.ui.driver import Driver, walk
from zombie_nb.drawing.art import TICK
from zombie_nb.drawing.changes import bounds
from zombie_nb.drawing.scene import Hotspot, Scene
from zombie_nb.drawing.shapes import smallest_text
from zombie_nb.engine.rules import SOURCES
from zombie_nb.kit.panels import html
from zombie_nb.kit.panels.painter import beside
from zombie_nb.kit.panels.parts import (
    Chance,
    Columns,
    Heading,
    Icon,
    Line,
    Marks,
    Panel,
    Row,
    Space,
    Stack,
    Track,
)
from zombie_nb.ui.buttons import box
from zombie_nb.ui.table.places import Places


def every_part(words):
    pictures = Icon(TICK, says=words, info=words), Marks((TICK,), 20, words)
    figures = Track((Space(words),), words), Chance(words, Fraction(1, 4))
    return Panel((Heading(words), Row((Line(words),), pictures), Columns(figures)), words)


def keys(place):
    return list(dict.fromkeys(re.findall(r'data-spot="(\w+)"', place.children[-1].value)))


def click(place, key):
    place._handle_custom_msg(key, [])


def test_every_part_has_its_words_and_they_stay_text():
    shown = html.render([every_part('<b title="x">')], live=True)
    assert "<b title" not in shown
    assert shown.count('role="img" aria-label="&lt;b title=&#34;x&#34;&gt;"') == 2
    assert "<b>25%</b>" in shown
    assert "<button" in shown and "<button" not in html.render([every_part("still")])


def test_a_click_moves_or_tells_and_one_on_what_has_gone_does_nothing():
    clicked, layout = [], box("layout")
    places = Places(lambda handler: handler(), clicked.append)
    weapon = Stack((Line("Axe"),), "Sharp.")
    card = Panel((Heading("Cook"), weapon), source="house", play=("keep",), place="over")
    places.show([card, Panel((Line("Deck"),))], layout)
    assert "znb-panelled" in layout._dom_classes
    assert "house" not in places.over.children[-1].value
    move, about = keys(places.over)
    click(places.over, move)
    click(places.over, about)
    places.show([], layout)
    click(places.over, move)
    told = f"{SOURCES['house']} Sharp."
    assert clicked == [Hotspot(0, 0, 0, 0, ("keep",)), Hotspot(0, 0, 0, 0, info=told)]
    assert not [*walk(places.over)] and not places.over.children[-1].value


def test_a_card_over_the_board_plays_at_the_table_and_in_the_boards_pane():
    driver = Driver(znb.new_game("tiny-epic-zombies", players=2, seed=1), {1: "sensible"})
    (over,) = driver.find("over")
    assert over in walk(driver.table.board)
    click(over, keys(over)[0])
    assert driver.game.moves and not driver.find("over")


@pytest.mark.parametrize("game", znb.GAMES)
def test_a_table_says_once_what_is_ours_and_prints_no_rule_id(game):
    playing = znb.new_game(game, seed=1)
    driver = Driver(playing, dict.fromkeys(range(1, playing.setup.players), "sensible"))
    rules = playing.rules.rules
    assert all(r.title in driver.text("notice") for r in rules.values() if r.source == "house")
    for _ in range(5):
        driver.follow_hint()
    assert "Ours" not in driver.text("notice")
    assert any(meaning in driver.text("log") for meaning in SOURCES.values())
    assert not [id for id in rules if id in driver.text("log")]
    assert "znb-source" not in driver.html("log") + driver.html("hand")


def test_a_poster_grows_to_hold_its_panels_at_full_size():
    poster = beside(Scene(700, 300, ()), [every_part("Some words")] * 9)
    areas = [bounds(shape) for shape in poster.shapes]
    assert len(areas) == 9 and smallest_text(poster.shapes) == 13
    assert all(x + w <= poster.width and y + h <= poster.height for x, y, w, h in areas)
    assert all(x >= 700 or y >= 300 for x, y, _, _ in areas)
