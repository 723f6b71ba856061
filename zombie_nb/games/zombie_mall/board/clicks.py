"""What is lit on the map for the question being asked, and what each click means."""

from functools import lru_cache
from typing import Any

from zombie_nb.drawing.art import halo
from zombie_nb.drawing.palette import DANGER, INK, LIT, WHITE
from zombie_nb.drawing.scene import Hotspot
from zombie_nb.drawing.shapes import Group, Path, Shape, Text, circle
from zombie_nb.engine.prompts import Option
from zombie_nb.kit.box import Moment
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
_ARROWS = ("ArrowUp", "ArrowRight", "ArrowDown", "ArrowLeft")


class Clicks:
    def __init__(self, moment: Moment[View]) -> None:
        #: Drawn on the floor, on the tokens but under the figures, and over everything.
        self.under: list[Shape] = []
        self.prices: list[Shape] = []
        self.over: list[Shape] = []
        self.keys: dict[str, tuple[str, ...]] = {}
        self._view, self._mall, self._picked = moment.view, moment.view.mall, moment.picked
        self._spots: dict[Square, Hotspot] = {}
        #: The verb of a click on any other space. With none, a click describes the space.
        self._anywhere = ""
        self._badges: list[Hotspot] = []
        prompt = moment.prompt
        self._options = prompt.options if prompt and not prompt.chance else ()
        if not prompt or prompt.chance:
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

    def hotspots(self) -> list[Hotspot]:
        spots = dict(_plain_spots(self._mall.plan, self._anywhere))
        if not self._anywhere:
            for at in occupied(self._mall):
                spots[at] = Hotspot(*box(at), info=describe_space(self._view, at))
        spots |= {at: spot for at, spot in self._spots.items() if at in spots}
        return [*spots.values(), *self._badges]

    def _of(self, verb: str) -> list[Option[Any]]:
        return [option for option in self._options if option.id.startswith(f"{verb}:")]

    def _play(self, at: Square, *ids: str) -> None:
        self._spots[at] = Hotspot(*box(at), play=ids)

    def _light(self, spaces: list[Square], colour: str) -> None:
        if spaces:
            self.under.append(Path(patch(spaces, 2), colour, "#14171c88", 1))

    def _ring(self, at: Square, colour: str = LIT) -> None:
        self.under.append(halo(*box(at), 6, colour))

    def _steer(self, at: Square, verb: str) -> None:
        for key, facing in zip(_ARROWS, FACINGS, strict=True):
            if (to := ahead(at, facing)) in self._mall.plan.marks:
                self.keys[key] = (f"{verb}:{name(to)}",)

    def _place(self, verb: str) -> None:
        self._anywhere = verb
        spaces = [option.value for option in self._options]
        if len(spaces) > 4:
            self._light(spaces, WALK)
        else:
            self.over += (halo(*box(at, -3)) for at in spaces)

    def _fight(self, at: Square) -> None:
        """With a zombie, or as the defender in the Long Arm."""
        self._steer(at, "flee")
        if self._options[0].id == "stand":
            self._play(at, "stand")
            self.over.append(halo(*box(at, -3)))
        for to in (ahead(at, facing) for facing in FACINGS):
            self._play(to, f"flee:{name(to)}")
        runs = [option.value for option in self._of("flee")]
        self._light(runs, RUSH)
        self.over += (Group(BOLT, *centre(to), 0.5) for to in runs)
        # The best weapon is the first option for each zombie.
        for option in reversed(self._of("fight")):
            self._play(option.value.zombie, option.id)
        for zombie in {option.value.zombie: None for option in self._of("fight")}:
            self._ring(zombie, "#ff6b5e")

    def _horde(self, suggested: bool) -> None:
        ways: dict[Square, list[Option[Any]]] = {}
        for option in self._of("zombie"):
            ways.setdefault(option.value[0], []).append(option)
        for zombie in self._mall.zombies:
            self._play(zombie, f"zombie:{name(zombie)}")
        for zombie, options in ways.items():
            self._light([zombie], WALK)
            if len(options) == 1:
                self._play(zombie, options[0].id)
            else:
                self._spots[zombie] = Hotspot(*box(zombie), pick=options[0].path)
        chosen = [option for option in self._of("zombie") if option.path == self._picked]
        for option in chosen:
            self._ring(option.value[1])
            self._play(option.value[1], option.id)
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
        self._anywhere = "step"
        spare = min(player.adrenaline, MOST_ADRENALINE_SHOWN) if player.playing else 0
        ways = routes(mall, spare) if player.mobile or not player.playing else {}
        ways.pop(player.space, None)
        self._light([at for at, way in ways.items() if not way.adrenaline], WALK)
        self._light([at for at, way in ways.items() if way.adrenaline], RUSH)
        for at, way in ways.items():
            self._play(at, *way.ids)
            self.prices.append(
                Group(price(sum(way.costs), way.adrenaline, bool(way.fights)), *centre(at))
            )
        self._play(player.space, self._options[0].id)
        for zombie in mall.undead() if player.playing else ():
            self._play(zombie, f"shoot:{name(zombie)}")
        for option in reversed(self._of("shoot")):
            self._ring(option.value.at, "#ff6b5e")
            self._spots[option.value.at] = self._select(option, box(option.value.at))

    def _attack(self, walking: bool) -> None:
        """While walking, a player's space is somewhere to go, so only the badge attacks."""
        for n, option in enumerate(self._of("attack")):
            at = self._mall.players[option.value.seat].space
            earlier = [self._mall.players[o.value.seat].at for o in self._of("attack")[:n]]
            x, y = centre(at)
            x, y = x - 15 + 22 * earlier.count(at), y - 17
            self.over.append(Group(SWORDS, x, y, 0.55))
            self._badges.append(self._select(option, (x - 11, y - 11, 22, 22)))
            if not walking:
                self._ring(at, "#ff6b5e")
                self._spots[at] = self._select(option, box(at))

    def _select(self, option: Option[Any], area: tuple[float, float, float, float]) -> Hotspot:
        """The first click shows the odds, and the second goes ahead."""
        if self._picked == option.path:
            return Hotspot(*area, play=(option.id,))
        return Hotspot(*area, pick=option.path)


@lru_cache(maxsize=32)
def _plain_spots(plan: FloorPlan, verb: str) -> dict[Square, Hotspot]:
    if verb:
        return {at: Hotspot(*box(at), play=(f"{verb}:{name(at)}",)) for at in plan.marks}
    return {at: Hotspot(*box(at), info=describe_floor(plan, at)) for at in plan.marks}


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
