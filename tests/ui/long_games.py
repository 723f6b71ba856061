"""A game of any length, and a click on it at each kind of table. The benchmark uses them too."""

import zombie_nb as znb
from tests.ui.driver import Driver
from zombie_nb.engine.game import Game
from zombie_nb.sharing.links import whoever
from zombie_nb.sharing.participant import Participant
from zombie_nb.sharing.tables import Tables
from zombie_nb.ui.table.frame import TableFrame


def idle_move(game):
    """Humans turn on the spot and zombies stand still, so the position is the same every round."""
    ids = [option.id for option in game.prompt.options]
    return next((id for id in ("left", "end") if id in ids), ids[0])


def long_game(moves: int) -> Game:
    game = znb.new_game("zombie-plague", 2, seed=1, rounds=1000)
    while game.moves < moves:
        game.play(idle_move(game))
        if game.moves % 2:
            game.mid_click.append(game.moves - 1)
    return game


def click(page):
    """As the board reports one."""
    question = page.screen.question
    page.screen.guard(lambda: question._play((idle_move(page.game),)))


def on_one_screen(game):
    """Returns a click that has been made once, on a page that has asked for its save."""
    page = Driver(game, {})
    page.screen.autosave.widget._handle_custom_msg({}, [])
    click(page)
    return lambda: click(page)


def at_a_shared_table(game):
    """Returns a click on one page, with the other page's catching up. It has been made once."""
    host = Participant.open(Tables(), whoever(), game, {})
    pages = []
    for seat in 0, 1:
        participant = Participant(Tables(), host.record.code, f"visitor {seat}")
        participant.sit(seat)
        pages.append(Driver(door=TableFrame()))
        pages[-1].table._share(participant)
    host.start()

    def look():
        for page in pages:
            page.screen.look()

    def move():
        click(pages[pages[0].game.prompt.seat])
        look()

    look()
    move()
    return move
