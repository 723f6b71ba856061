import pytest

import zombie_nb as znb
from tests.games.kit import profile
from zombie_nb.engine.driver import Paused, drive
from zombie_nb.engine.play import Play
from zombie_nb.engine.playout import playout
from zombie_nb.engine.prompts import Option, Refusal
from zombie_nb.kit.actions import Menu, action, numbers, seats, unlisted

TURN = Menu()
TIRED, LOCKED = Refusal("rest", "You are too tired."), Refusal("lock", "That room is locked.")


@TURN.action("go", numbers((1, 2, 3)), when=lambda play, seat: play.state["tired"] and TIRED)
def go(play, seat, room):
    return LOCKED if room == 2 else Option(f"go:{room}", f"Go to {room}", room)


@go.does
def walk(play, seat, room):
    play.state["at"] = room


@TURN.action("give", numbers((5,)), seats)
def give(play, seat, card, to):
    return None if to == seat else Option(f"give:{card}:{to}", "Give", (card, to))


@TURN.action("wait")
def wait(play, seat):
    return Option("wait", "Wait", None)


def a_play(tired=False):
    setup = znb.GAMES["mall-of-horror"].prepare(3, 1, None, "auto", {})
    return Play({"tired": tired, "at": 0}, setup)


def test_the_options_are_the_checks_that_pass_in_the_order_declared():
    listed = [option.id for option in TURN.options(a_play(), 1)]
    assert listed == ["go:1", "go:3", "give:5:0", "give:5:2", "wait"]
    assert TURN.options(a_play(tired=True), 1)[0].id == "give:5:0"


def test_the_same_check_gives_the_reason():
    assert TURN.refusal(a_play(), 0, "go:2") == LOCKED
    assert TURN.refusal(a_play(tired=True), 0, "go:1") == TIRED


@pytest.mark.parametrize("id", ["go:1", "go", "go:4", "go:1:1", "give:5:0", "give:5:3", "fly", ""])
def test_what_is_legal_or_names_nothing_has_no_reason(id):
    assert TURN.refusal(a_play(), 0, id) is None


def test_an_unlisted_action_is_never_offered_but_gives_its_reason():
    menu = Menu(wait)
    menu.action("open", numbers((1, 2)), among=unlisted)(lambda play, seat, room: LOCKED)
    assert [option.id for option in menu.options(a_play(), 0)] == ["wait"]
    assert menu.refusal(a_play(), 0, "open:2") == LOCKED


def test_the_answer_is_carried_out():
    play = a_play()
    steps = TURN.take(play, 0, "turn", "Well?")
    with pytest.raises(Paused) as paused:
        drive(steps, None, None)
    assert play.reasons[0, "turn"](play, 0, "go:2") == LOCKED
    assert drive(steps, None, None, paused.value.request.options[1]).id == "go:3"
    assert play.state["at"] == 3


@action("knock", numbers((1, 2)), {"": False, "hard": True}, optional=True)
def knock(play, seat, room, hard):
    return LOCKED if room == 2 else Option(f"knock:{room}" + ":hard" * hard, "Knock", hard)


def test_a_menu_is_made_of_actions_and_menus_which_may_sort_their_options():
    backwards = Menu(go, order=lambda play, option: -option.value)
    menu = Menu(wait, backwards, knock)
    listed = [option.id for option in menu.options(a_play(), 0)]
    assert listed == ["wait", "go:3", "go:1", "knock:1", "knock:1:hard"]
    assert menu.refusal(a_play(), 0, "go:2") == LOCKED


def test_an_optional_word_may_be_left_out():
    assert [
        Menu(knock).refusal(a_play(), 0, id) for id in ("knock:2", "knock:2:hard", "knock")
    ] == [
        LOCKED,
        LOCKED,
        None,
    ]


def test_a_verb_can_be_forbidden_wherever_no_check_answers():
    inner = Menu(go)
    inner.forbid(("fly", "go"), *TIRED)
    reasons = [Menu(inner).refusal(a_play(), 0, id) for id in ("fly:far", "go:9", "go:2", "go:1")]
    assert reasons == [TIRED, TIRED, LOCKED, None]


def missed(menu, play, seat, listed):
    """The legal moves that an action's `among` leaves out."""
    offers = [
        action.offer(play, seat, *targets)
        for action in menu.actions
        if action.among
        for targets in action.every_target(play)
    ]
    return {offer.id for offer in offers if isinstance(offer, Option)} - {o.id for o in listed}


def test_a_list_of_targets_that_is_too_short_is_noticed():
    menu = Menu()
    menu.action("go", numbers((1, 2, 3)), among=lambda play, seat: [1])(go.check)
    assert missed(menu, a_play(), 0, menu.options(a_play(), 0)) == {"go:3"}


@pytest.mark.parametrize("game_id", znb.GAMES)
def test_no_game_leaves_a_legal_move_unlisted(game_id, monkeypatch):
    box, listing, calls = znb.GAMES[game_id], Menu.options, []

    def checked(menu, play, seat):
        listed = listing(menu, play, seat)
        calls.append(menu)
        if len(calls) % 23 == 0:
            assert missed(menu, play, seat, listed) == set()
        return listed

    monkeypatch.setattr(Menu, "options", checked)
    for quick in profile(game_id).QUICK:
        options = dict(quick)
        setup = box.prepare(options.pop("players", None), 5, None, "auto", options)
        playout(box, setup, [box.bots["random"]] * setup.players)
