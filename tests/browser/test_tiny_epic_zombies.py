"""Tiny Epic Zombies, played in Chromium by clicking on its rooms."""

import pytest
from playwright.sync_api import expect

import zombie_nb as znb
from tests.browser.pages import open_app
from tests.browser.table import TablePage
from zombie_nb.engine import bots
from zombie_nb.games.tiny_epic_zombies.board.layout import CARDS, rooms_of
from zombie_nb.games.tiny_epic_zombies.content.plan import ROOM_IDS, STORE_IDS

BOX = znb.GAMES["tiny-epic-zombies"]
SEED = 3


def seated(page, **form):
    table = TablePage(page)
    table.set_speed("Instant")
    table.new_game(seed=SEED, **form)
    return table


def place(game, room):
    return rooms_of(game.view().mall.plan)[ROOM_IDS.index(room)]


def middle(game, room):
    return place(game, room).stage.centre


def play_through(table, game, people):
    """Make a bot's moves for the people, on the board where they can be. Counts those clicks.

    `game` is the page's twin, which says where to click.
    """
    others = {seat: BOX.sensible for seat in range(game.setup.players) if seat not in people}
    clicks = 0
    while True:
        bots.play_out(game, others)
        if game.result:
            return clicks
        prompt = game.prompt
        option = bots.advice(game, prompt.seat, BOX.sensible).option
        verb, _, where = option.id.partition(":")
        if prompt.idle:
            option = prompt.options[0]
        elif verb in ("go", "shoot") and where in ROOM_IDS:
            table.click_board(*middle(game, where))
            if sum(each.id.split(":")[1:2] == [where] for each in prompt.options) > 1:
                table.choose(option.label)
            clicks += 1
        elif verb == "store":
            table.click_board(*CARDS[STORE_IDS.index(where)].centre)
        else:
            table.press("Hint")
            table.act(table.page.locator(".znb-choices .znb-primary").click)
        if option.warning:
            table.choose("Do it anyway")
        game.play(option)


@pytest.mark.parametrize("level", ["epic", "easy"])
@pytest.mark.full
def test_from_the_home_page_to_the_end_screen_by_clicking_on_rooms(page, voila, level):
    page.goto(voila.url)
    page.get_by_role("link", name="Play Tiny Epic Zombies").click()
    table = seated(page, Difficulty=level)
    game = znb.new_game(BOX.id, 2, seed=SEED, difficulty=level)
    table.choose(0)
    game.play(game.prompt.options[0])
    bots.play_out(game, {1: BOX.sensible})

    table.click_board(*middle(game, "se1"))
    expect(table.notice).to_contain_text("A zombie in")
    table.click_board(*place(game, "se1").label.centre)
    expect(table.notice).to_contain_text("shares no wall")
    objective = game.view().mall.quests[0].side
    table.press(f"About {objective.name}")
    expect(table.notice).to_contain_text(objective.text)

    assert play_through(table, game, people=[0]) >= 9
    expect(page.locator(".znb-verdict")).to_contain_text(game.result.reason)


@pytest.mark.full
def test_a_person_plays_the_zombies(page, voila):
    open_app(page, voila, "play/tiny-epic-zombies.ipynb")
    table = TablePage(page)
    table.set_speed("Instant")
    table.press("New game")
    sheet = page.locator(".znb-sheet")
    sheet.get_by_label("Players", exact=True).select_option(label="5")
    for seat, player in (0, "Sensible bot"), (4, "Person"):
        sheet.get_by_label("Played by").nth(seat).select_option(label=player)
    sheet.get_by_label("Seed").fill(str(SEED))
    table.press("Start the game")
    game = znb.new_game(BOX.id, 5, seed=SEED)
    play_through(table, game, people=[4])
    expect(page.locator(".znb-verdict")).to_contain_text(game.result.reason)
