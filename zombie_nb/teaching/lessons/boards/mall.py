"""Duels on the board of Zombie Mall, and the chain of their positions."""

from dataclasses import replace
from fractions import Fraction
from functools import cache

from zombie_nb.drawing.scene import Scene
from zombie_nb.drawing.shapes import Shape
from zombie_nb.games.zombie_mall import BOX
from zombie_nb.games.zombie_mall.board.icons import d10
from zombie_nb.games.zombie_mall.board.layout import centre
from zombie_nb.games.zombie_mall.content.numbers import ADRENALINE, BANDAGES
from zombie_nb.games.zombie_mall.odds.questions import DUEL, PVP
from zombie_nb.games.zombie_mall.rules.details import total
from zombie_nb.games.zombie_mall.rules.pvp import clash_of
from zombie_nb.games.zombie_mall.state import State
from zombie_nb.games.zombie_mall.view import View
from zombie_nb.kit.box import Moment
from zombie_nb.kit.positions.position import Position
from zombie_nb.probability.asking import odds_of
from zombie_nb.teaching.lessons import diagrams
from zombie_nb.teaching.lessons.numbers import rounded
from zombie_nb.teaching.lessons.parts import Quantity
from zombie_nb.teaching.lessons.staging import Frame, Stage, close_up, dice, gauge

_ZOOM = 2.2


@cache
def _armed() -> Position[State, View]:
    return Position.read(BOX, "phase = Move; K8: Red; Red: Crowbar; J8: Blue; loot tokens = all", 2)


def weapon_bonus() -> int:
    """What the crowbar adds to an attack on another player."""
    return total(clash_of(_armed().view().mall, 0, 1).bonuses[0])


def _draw(frame: Frame) -> Scene:
    red, blue = frame.state.mall.players
    x, y = centre(red.space)
    tray = (
        *gauge(50, "Red's adrenaline", red.adrenaline, ADRENALINE),
        *gauge(170, "Blue's bandages", blue.bandages, BANDAGES),
        *dice(310, frame.rolls[-2:], d10, "Red, Blue"),
    )
    scene = BOX.scene(Moment(BOX.view(frame.state, _armed().setup, None), frame.event))
    return close_up(scene, x - 160, y - 127, _ZOOM, tray)


def duel(adrenaline: int) -> Stage:
    start = cache(lambda: _armed().set("Red", adrenaline=adrenaline))
    return Stage(
        replace(DUEL, parameters=(), start=lambda: start().state),
        _draw,
        "Red and Blue stand side by side in the middle of a shopping mall.",
        lambda won: "Red wins the duel." if won else "Red is out of adrenaline, and loses.",
    )


def decisive(attack: int) -> Fraction:
    """The chance that the attacker wins a roll that is not a tie."""
    roll = odds_of(PVP, attack=attack)
    return roll["attacker"] / (1 - roll["tie"])


def positions(won: Quantity) -> tuple[Shape, ...]:
    """The attacker's chance from every position of a duel."""
    setting, step = won.setting, decisive(won.setting["attack"])
    chances = {
        (bandages, adrenaline): rounded(won.where(bandages=bandages, adrenaline=adrenaline).exact)
        for bandages in range(1, setting["bandages"] + 1)
        for adrenaline in range(1, setting["adrenaline"] + 1)
    }
    axes = "Blue's bandages left", "Red's adrenaline left"
    return diagrams.chain(chances, (step, 1 - step), axes, ("Red wins", "Red loses"))
