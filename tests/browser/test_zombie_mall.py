"""Zombie Mall in Voila, played by clicking the board."""

import pytest
from playwright.sync_api import expect

import zombie_nb as znb
from tests.browser.pages import open_app
from tests.browser.table import TablePage
from zombie_nb.games.zombie_mall.board.layout import centre
from zombie_nb.games.zombie_mall.content.plan import name
from zombie_nb.games.zombie_mall.rules.hands import character
from zombie_nb.games.zombie_mall.rules.routes import routes

SEED = 3


@pytest.fixture
def table(page, voila):
    open_app(page, voila, "play/zombie-mall.ipynb")
    table = TablePage(page)
    table.set_speed("Instant")
    return table


def draft(table, twin):
    drawn, hand = twin.view().mall.draw.cards, twin.prompt.options[0]
    for card in hand.value[1]:
        table.push(table.page.locator(".znb-over .znb-part-move").nth(drawn.index(card)))
    table.push(table.page.get_by_role("button", name=hand.label))
    expect(table.log).to_contain_text(f"is the {character(hand.value[1])}")
    return [hand.id]


def start(table, twin):
    table.click_board(*centre((10, 7)))
    expect(table.notice).to_contain_text("Choose a lit space")
    door = twin.prompt.options[0]
    table.click_board(*centre(door.value))
    return [door.id]


def attack(table, twin):
    target = twin.prompt.options[1]
    spot = centre(twin.view().mall.players[target.value.seat].at)
    table.click_board(*spot)
    expect(table.choices).to_contain_text([target.note])
    table.click_board(*spot)
    expect(table.log).to_contain_text(f"attacks {twin.setup.names[target.value.seat]}")
    return [target.id]


def fight(table, twin):
    best = twin.prompt.options[0]
    table.click_board(*centre(best.value.zombie))
    expect(table.log).to_contain_text(f"the zombie at {name(best.value.zombie)}")
    return [best.id]


def walk(table, twin):
    mall = twin.view().mall
    to, way = max(routes(mall, 0).items(), key=lambda e: (not e[1].fights, len(e[1].path)))
    table.click_board(*centre(to))
    if way.path:
        expect(table.log).to_contain_text(f"steps to {name(to)}")
    return way.ids or ["stop"]


def first_button(table, twin):
    table.choose(0)
    return [twin.prompt.options[0].id]


CLICKS = {
    "draft.keep": draft,
    "base.tokens": start,
    "pvp.when": attack,
    "base.engage": fight,
    "base.move": walk,
}


def test_draft_move_fight_and_attack_by_clicking(table):
    expect(table.page.locator("body")).to_contain_text("The base game is our reconstruction")
    table.new_game(seed=SEED, players=2, people=[0, 1])
    # The same game, played here, says where things are on the board.
    twin, done = znb.new_game("zombie-mall", 2, seed=SEED), set()
    while not done >= {*CLICKS, "base.zombies"}:
        expect(table.question).to_contain_text(twin.prompt.text)
        done.add(twin.prompt.rule)
        for id in CLICKS.get(twin.prompt.rule, first_button)(table, twin):
            twin.play(id)
    expect(table.log).to_contain_text(twin.events()[-1].text)


@pytest.mark.full
@pytest.mark.parametrize("scenario", ["Escape", "The Long Arm of the Law (2+ players)"])
def test_a_whole_game_by_hints(table, scenario):
    table.press("New game")
    table.page.get_by_role("checkbox", name=scenario).first.check()
    if scenario != "Escape":
        table.page.get_by_role("checkbox", name="Escape").first.uncheck()
    table.page.get_by_label("Players", exact=True).select_option(label="2")
    table.page.get_by_label("Seed").fill(str(SEED))
    table.press("Start the game")
    table.play_to_the_end()
