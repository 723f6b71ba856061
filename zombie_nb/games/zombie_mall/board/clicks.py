"""What is lit on the map for the question being asked, and what each click means."""

from collections.abc import Iterator
from functools import lru_cache
from typing import Any

from zombie_nb.drawing.art import halo
from zombie_nb.drawing.kept import kept
from zombie_nb.drawing.palette import ALARM, DANGER, INK, LIT, WHITE
from zombie_nb.drawing.scene import Hotspot
from zombie_nb.drawing.shapes import Group, Path, Shape, Text, circle
from zombie_nb.engine.prompts import Option
from zombie_nb.kit.box import Moment
from zombie_nb.kit.grid.clicks import GridClicks
from zombie_nb.kit.grid.squares import FACINGS, Square, ahead

from ..content.plan import FloorPlan, name
from ..rules.phases.horde import wanted
from ..rules.routes import routes
from ..rules.suggestion import suggestion
from ..view import View, describe_floor, describe_space, occupied
from .icons import BOLT, SWORDS
from .layout import box, centre, patch
from .pieces import stride

#: Lighting every space that five adrenaline could reach would bury the map.
MOST_ADRENALINE_SHOWN = 2
WALK, RUSH = LIT + "78", "#5cc8ff40"


class Clicks(GridClicks):
    def __init__(self, moment: Moment[View]) -> None:
        self._mall = moment.view.mall
        super().__init__(moment, self._mall.plan.marks, box)
        #: Drawn on the tokens, but under the figures.
        self.prices: list[Shape] = []
        self.hotspots += _bare_floor(self._mall.plan)
        for at in occupied(self._mall):
            self.explain(at, describe_space(moment.view, at))
        if not (prompt := moment.decision) or self._mall.stage in ("cast", "roles", "draft"):
            return
        verb = prompt.options[0].id.partition(":")[0]
        if verb in ("start", "return", "retreat"):
            self._place(verb)
        elif verb in ("fight", "stand"):
            self._fight(self._mall.players[prompt.seat].space)
        elif prompt.rule in ("base.zombies", "base.zombie-players"):
            self._horde(suggested=verb == "suggested")
        elif verb in ("stop", "escape"):
            self._walk()
        if self._mall.player.playing:
            self._attack(walking=verb in ("stop", "escape"))

    def _light(self, spaces: list[Square], colour: str) -> None:
        if spaces:
            self.under.append(Path(patch(spaces, 2), colour, "#14171c88", 1))

    def _ring(self, at: Square, colour: str = LIT) -> None:
        self.under.append(halo(*box(at), 6, colour))

    def _steer(self, at: Square, verb: str) -> None:
        beside = ((way, ahead(at, way)) for way in FACINGS)
        self.steer((way, _id(to, verb)) for way, to in beside if to in self.squares)

    def _anywhere(self, verb: str) -> None:
        """A click on any space now tries this, and no longer describes the space."""
        self.hotspots.clear()
        self.elsewhere(_id, verb)

    def _place(self, verb: str) -> None:
        self._anywhere(verb)
        spaces = [option.value for option in self.legal.values()]
        if len(spaces) > 4:
            self._light(spaces, WALK)
        else:
            self.over += (halo(*box(at, -3)) for at in spaces)

    def _fight(self, at: Square) -> None:
        """With a zombie, or as the defender in the Long Arm."""
        self._steer(at, "flee")
        if "stand" in self.legal:
            self.play(at, "stand")
            self.over.append(halo(*box(at, -3)))
        for to in (ahead(at, facing) for facing in FACINGS):
            self.play(to, f"flee:{name(to)}")
        runs = [option.value for option in self.offered("flee")]
        self._light(runs, RUSH)
        self.over += (Group(BOLT, *centre(to), 0.5) for to in runs)
        # The best weapon is the first option for each zombie.
        for option in reversed(self.offered("fight")):
            self.play(option.value.zombie, option.id)
        for zombie in {option.value.zombie: None for option in self.offered("fight")}:
            self._ring(zombie, ALARM)

    def _horde(self, suggested: bool) -> None:
        ways: dict[Square, list[Option[Any]]] = {}
        for option in self.offered("zombie"):
            ways.setdefault(option.value[0], []).append(option)
        for zombie in self._mall.zombies:
            self.play(zombie, f"zombie:{name(zombie)}")
        for zombie, options in ways.items():
            self._light([zombie], WALK)
            if len(options) == 1:
                self.play(zombie, options[0].id)
            else:
                self.pick(zombie, options[0].path)
        chosen = [option for option in self.offered("zombie") if option.path == self.picked]
        for option in chosen:
            self._ring(option.value[1])
            self.play(option.value[1], option.id)
            self.over.append(stride(option.value, LIT))
        if suggested and not chosen:
            self.keys["Enter"] = ("suggested",)
            self.over += (
                stride(each, WHITE) for each in suggestion(self._mall, wanted(self._mall))
            )

    def _walk(self) -> None:
        mall, player = self._mall, self._mall.player
        self._steer(player.space, "step" if mall.turn.left else "rush")
        self.keys["Enter"] = ("stop",)
        self._anywhere("step")
        spare = min(player.adrenaline, MOST_ADRENALINE_SHOWN) if player.playing else 0
        ways = routes(mall, spare) if player.mobile or not player.playing else {}
        ways.pop(player.space, None)
        self._light([at for at, way in ways.items() if not way.adrenaline], WALK)
        self._light([at for at, way in ways.items() if way.adrenaline], RUSH)
        for at, way in ways.items():
            self.play(at, *way.ids)
            self.prices.append(
                Group(price(sum(way.costs), way.adrenaline, bool(way.fights)), *centre(at))
            )
        self.play(player.space, next(iter(self.legal)))
        for zombie in mall.undead() if player.playing else ():
            self.play(zombie, f"shoot:{name(zombie)}")
        for option in reversed(self.offered("shoot")):
            self._ring(option.value.at, ALARM)
            self.confirm(box(option.value.at), option)

    def _attack(self, walking: bool) -> None:
        """While walking, a player's space is somewhere to go, so only the badge attacks."""
        attacks = self.offered("attack")
        spaces = [self._mall.players[option.value.seat].space for option in attacks]
        for option, at in zip(attacks, spaces, strict=True):
            if not walking:
                self._ring(at, ALARM)
                self.confirm(box(at), option)
        for n, (option, at) in enumerate(zip(attacks, spaces, strict=True)):
            x, y = centre(at)
            x, y = x - 15 + 22 * spaces[:n].count(at), y - 17
            self.over.append(Group(SWORDS, x, y, 0.55))
            self.confirm((x - 11, y - 11, 22, 22), option)


def _id(at: Square, verb: str) -> str:
    return f"{verb}:{name(at)}"


@kept
def _bare_floor(plan: FloorPlan) -> Iterator[Hotspot]:
    return (Hotspot(*box(at), info=describe_floor(plan, at)) for at in plan.marks)


@lru_cache(maxsize=256)
def price(points: int, adrenaline: int = 0, fight: bool = False) -> tuple[Shape, ...]:
    """In the space's corner: movement points, or adrenaline; and a mark if there is a fight."""
    marks: list[Shape] = [
        circle(-9, 9, 7.5, WHITE),
        Text(-9, 9.5, str(points), 13, INK, True),
    ]
    if adrenaline:
        marks = [Group(BOLT, -11 + 8 * n, 9, 0.36) for n in range(adrenaline)]
    if fight:
        marks += circle(9, 9, 7, DANGER), Text(9, 9.5, "!", 13, WHITE, bold=True)
    return tuple(marks)
