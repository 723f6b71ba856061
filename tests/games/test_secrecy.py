"""The comparison of secrets in `conformance.py`, all through a game and against planted leaks."""

import random
from dataclasses import replace

import pytest

import zombie_nb as znb
from tests.games.conformance import check_secrets
from tests.games.kit import profile
from zombie_nb.engine import bots
from zombie_nb.engine.play import Play
from zombie_nb.engine.prompts import Refusal
from zombie_nb.games.mall_of_horror import MallOfHorror
from zombie_nb.kit.actions import Menu


def sweep(game_id, moves):
    game, rng = znb.new_game(game_id, seed=3, **profile(game_id).QUICK[0]), random.Random(3)
    while game.prompt and game.moves < moves:
        check_secrets(game, rng)
        bots.move(game, game.prompt.seat, game.rules.bots["random"])


@pytest.mark.parametrize("game_id", ["mall-of-horror", "tiny-epic-zombies"])
def test_no_prompt_of_an_opening_betrays_a_secret(game_id):
    sweep(game_id, 60)


def a_view_shows_another_hand(monkeypatch):
    view = MallOfHorror.view

    def leaky(state, setup, seat):
        return replace(view(state, setup, seat), found=tuple(state.hands[0]))

    monkeypatch.setattr(MallOfHorror, "view", staticmethod(leaky))


def an_event_names_a_hidden_card(monkeypatch):
    tell = Play.tell

    def leaky(play, rule, text, **rest):
        tell(play, rule, f"{text} {play.state.hands[0]}" if rule == "truck.vote" else text, **rest)

    monkeypatch.setattr(Play, "tell", leaky)


def only_those_with_a_card_to_play_are_asked(monkeypatch):
    ask = Play.ask

    def leaky(play, seat, rule, text, options, always=False, *rest):
        return ask(play, seat, rule, text, options, False, *rest)

    monkeypatch.setattr(Play, "ask", leaky)


def a_refusal_names_a_hidden_card(monkeypatch):
    monkeypatch.setattr(
        Menu, "refusal", lambda _, play, *__: Refusal("card.spent", str(play.state))
    )


@pytest.mark.parametrize(
    "plant",
    [
        a_view_shows_another_hand,
        an_event_names_a_hidden_card,
        only_those_with_a_card_to_play_are_asked,
        a_refusal_names_a_hidden_card,
    ],
)
def test_a_planted_leak_is_noticed(plant, monkeypatch):
    plant(monkeypatch)
    with pytest.raises(AssertionError, match=r"differ only in secrets|a view shows a secret"):
        sweep("mall-of-horror", 60)
