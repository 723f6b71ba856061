"""What is lit on the map for the question being asked, and what each click means."""

from collections.abc import Collection, Iterator
from typing import Any

from zombie_nb.drawing.art import halo
from zombie_nb.drawing.kept import kept
from zombie_nb.drawing.palette import ALARM, INK, LIT, WHITE
from zombie_nb.drawing.scene import Hotspot
from zombie_nb.drawing.shapes import Group, Rect, Shape, circle
from zombie_nb.engine.prompts import Option
from zombie_nb.kit.box import Moment
from zombie_nb.kit.grid.clicks import GridClicks
from zombie_nb.kit.grid.squares import FACINGS, Square, ahead

from ..content.plan import FloorPlan, name
from ..rules.phases.horde import wanted
from ..rules.routes import Route, routes
from ..rules.suggestion import suggestion
from ..view import View, describe_floor, describe_space, occupied
from . import reach
from .figures import Stand
from .icons import BOLT, SWORDS
from .layout import box, centre
from .marks import stride

#: The adrenaline that one click may spend, with points left and without. More would bury the map.
_RUSH_WALKING, _RUSH_STANDING = 1, 2
_RUN = (circle(0, 0, 12, WHITE, INK, 4.5), circle(0, 0, 12, WHITE, LIT, 2), Group(BOLT, scale=0.45))


class Clicks(GridClicks):
    def __init__(self, moment: Moment[View], placed: list[Stand]) -> None:
        self._mall, self._placed = moment.view.mall, placed
        super().__init__(moment, self._mall.plan.marks, box)
        #: Drawn on the floor itself.
        self.shade: list[Shape] = []
        #: Drawn on the tokens, but under the figures.
        self.marks: list[Shape] = []
        #: The spaces that a move may end in, which nothing should cover.
        self.lit: Collection[Square] = ()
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
        if len(spaces) > 6:
            self.shade += reach.spotlight(self._mall, set(spaces))
            self.marks += reach.marks(self._mall, dict.fromkeys(spaces, Route()))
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
        self.marks += (Group(_RUN, *centre(to)) for to in runs)
        self.lit = runs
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
            self.under.append(Rect(*box(zombie, 1), LIT, INK, 1.5, 5))
            if len(options) == 1:
                self.play(zombie, options[0].id)
            else:
                says = f"Choose the zombie at {name(zombie)}, and then its way."
                self.hotspots.append(Hotspot(*box(zombie), pick=options[0].path, says=says))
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
        most = _RUSH_WALKING if mall.turn.left else _RUSH_STANDING
        spare = min(player.adrenaline, most) if player.playing else 0
        ways = routes(mall, spare) if player.mobile or not player.playing else {}
        ways.pop(player.space, None)
        if ways:
            rushed = {at: way for at, way in ways.items() if way.adrenaline}
            self.shade += reach.spotlight(mall, {player.space, *ways} - {*rushed}, rushed)
        self.marks += reach.marks(mall, ways)
        self.lit = ways
        for at, way in ways.items():
            route = tuple(map(centre, (player.space, *way.path)))
            says = reach.price(mall, at, way)
            self.hotspots.append(Hotspot(*box(at), way.ids, says=says, route=route))
        self.play(player.space, next(iter(self.legal)))
        for zombie in mall.undead() if player.playing else ():
            self.play(zombie, f"shoot:{name(zombie)}")
        for option in reversed(self.offered("shoot")):
            self._ring(option.value.at, ALARM)
            self.confirm(box(option.value.at), option)

    def _attack(self, walking: bool) -> None:
        """While walking, a player's space is somewhere to go, so only the badge attacks."""
        attacks = {option.value.seat: option for option in self.offered("attack")}
        targets = [(each, attacks[each.seat]) for each in self._placed if each.seat in attacks]
        for target, option in () if walking else targets:
            self._ring(target.at, ALARM)
            self.confirm(box(target.at), option)
        for target, option in targets:
            # In a crowd the badges would hide the figures, so there the buttons choose.
            if sum(each.at == target.at for each in self._placed) <= 2:
                x, y = target.x - target.size * 0.4, target.y - target.size * 0.4
                self.over.append(Group(SWORDS, x, y, 0.45))
                self.confirm((x - 10, y - 10, 20, 20), option)


def _id(at: Square, verb: str) -> str:
    return f"{verb}:{name(at)}"


@kept
def _bare_floor(plan: FloorPlan) -> Iterator[Hotspot]:
    return (Hotspot(*box(at), info=describe_floor(plan, at)) for at in plan.marks)
