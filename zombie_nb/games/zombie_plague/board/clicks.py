"""What is lit on the map, and what a click or an arrow key does there."""

from collections.abc import Iterator
from functools import cache
from typing import Any

from zombie_nb.drawing.kept import kept
from zombie_nb.drawing.palette import DANGER, INK, LIT, WHITE
from zombie_nb.drawing.scene import Hotspot
from zombie_nb.drawing.shapes import Group, Rect, Shape, Text, circle
from zombie_nb.engine.prompts import Prompt, Refusal
from zombie_nb.kit.box import Moment
from zombie_nb.kit.grid.clicks import GridClicks, Ids
from zombie_nb.kit.grid.paths import Routes, steps_from
from zombie_nb.kit.grid.squares import FACINGS, Facing, Square, ahead, apart, toward, turned

from ..content.cards import card_behind, fights_as
from ..content.layout import (
    CAR,
    CAR_DOORS,
    CAR_SQUARES,
    CELLAR,
    CELLAR_DOOR,
    HOUSE,
    MARKS,
    SPOTS,
    Pose,
)
from ..rules.aiming import Aim, aim
from ..rules.moves import human_reach, moves_along, zombie_reach
from ..rules.phases.out_of_reach import go_id
from ..rules.phases.placing import place_id, placings
from ..rules.phases.zombies import path_to
from ..state import Human, Zombie
from ..view import View, describe_human, describe_zombie
from .plan import SIZE, ZOOM, area, centre, on_screen, sill

#: What an arrow does, by how many quarter turns it is from the figure's facing.
_ARROW_MOVES = ("forward", "right", "back", "left")


def _cheapest_poses(reach: Routes[Pose]) -> dict[Square, Pose]:
    return {pose[0]: pose for pose in reversed(reach.cost)}


def _wall_between(one: Square, other: Square) -> bool:
    """Whether one is in the house, and the other out of it."""
    return (one in HOUSE) != (other in HOUSE)


@cache
def ring(square: Square, colour: str = LIT) -> Shape:
    box = area(square, inset=0.5)
    return Group((Rect(*box, "", INK, 4.5, 5), Rect(*box, "", colour, 2.5, 5)))


@kept
def _lit(square: Square, cost: int | None) -> Iterator[Shape]:
    yield Rect(*area(square, inset=1.5), "#ffd75eee", "#7a5b00", 1, 4)
    if cost is not None:
        yield Text(*centre(square), str(cost), 14, INK, bold=True)


class Clicks(GridClicks):
    def __init__(self, moment: Moment[View]) -> None:
        self.view, self.state = moment.view, moment.view.state
        super().__init__(moment, MARKS if self.state.cellar else MARKS.keys() - CELLAR, area)
        #: The attack that a click would make now.
        self.aim: Aim | None = None
        self._explain_figures()
        if not (prompt := moment.decision):
            return
        if prompt.rule == "human.points":
            self._human(self.state.active)
        elif prompt.rule == "zombie.points":
            self._horde()
        elif placings(prompt):
            self._placing(prompt)
        elif (card := card_behind(prompt.rule)) and card.effect in ("smash", "barricade"):
            for id, option in self.legal.items():
                if option.value:
                    self._light_sill(self.state.ways.openings[option.value].inside, (id,))

    def _explain_figures(self) -> None:
        for human in self.state.on_foot():
            self.explain(human.at, describe_human(self.view, human))
        for zombie in self.state.zombies:
            self.explain(zombie.at, describe_zombie(self.state, zombie))

    def _light(self, square: Square, ids: Ids, cost: int | None = None) -> None:
        self.under += _lit(square, cost)
        self.play(square, *ids)

    def _one_step(self, square: Square, id: str) -> None:
        if id in self.legal:
            self._light(square, (id,), 1)
        else:
            self.play(square, id)

    def _target(self, square: Square, ids: Ids, cost: int, colour: str = LIT) -> None:
        """Something to act on, with the whole price of getting there and doing it."""
        x, y = centre(square)
        badge = circle(x + 11, y - 11, 7.5, colour, INK, 1.2)
        ink = INK if colour == LIT else WHITE
        self.over += [ring(square, colour), badge, Text(x + 11, y - 11, str(cost), 13, ink, True)]
        self.play(square, *ids)

    def _light_sill(self, pose: Pose, ids: Ids) -> None:
        x, y, angle = sill(pose)
        self.over.append(
            Group((Rect(-11, -3.5, 22, 7, "#ff8a1e", INK, 1.5, 3),), x, y, ZOOM, angle)
        )
        self._click_sill(pose, ids)

    def _click_sill(self, pose: Pose, ids: Ids) -> None:
        x, y, angle = sill(pose)
        w, h = (11, SIZE) if angle % 180 else (SIZE, 11)
        self.hotspots.append(Hotspot(x - w / 2, y - h / 2, w, h, play=ids))

    def _arrows(self, facing: Facing, prefix: str = "") -> None:
        up = on_screen(facing)
        self.steer((way, prefix + _ARROW_MOVES[turned(way, -up)]) for way in FACINGS)

    def _placing(self, prompt: Prompt[Any]) -> None:
        state, picked = self.state, self.picked
        self.elsewhere(place_id, 0)
        inward = state.side if state.stage == "place" else turned(state.side, 2)
        chosen = [each for each in placings(prompt) if each.path[: len(picked)] == picked]
        for square in dict.fromkeys(option.value[0] for option in chosen):
            if state.stage == "act":
                nearest = min(state.living(), key=lambda human: apart(human.at, square))
                inward = toward(square, nearest.at)
            self._light(square, (place_id(square, inward),))

    def _human(self, human: Human) -> None:
        state = self.state
        self.elsewhere(go_id)
        if human.at == CAR:
            self._in_car()
            return
        self._arrows(human.facing)
        if "get-in" in self.legal:
            self.steer([(on_screen(human.facing), "get-in")])
        reach = human_reach(state, human, state.ap)
        walks = _cheapest_poses(reach)
        for square, pose in walks.items():
            if square != human.at:
                self._light(square, moves_along(state.ways, reach.to(pose)), reach.cost[pose])
        # The poses that leave 1 AP to act with, and the way to each.
        ready = {
            pose: moves_along(state.ways, reach.to(pose))
            for pose, cost in reach.cost.items()
            if cost < state.ap
        }
        for option in self.legal.values():
            if option.path[:1] == ("Trade",):
                partner = state.humans[option.value.what[0]]
                self.pick(partner.at, option.path)
        self._fixtures(human, reach, ready)
        self._enemies(human, reach, ready)
        door = state.ways.openings.get(CELLAR_DOOR)
        if door and human.at not in CELLAR and (down := walks.get(door.inside[0])):
            stairs = SPOTS[state.cellar].square
            self._target(stairs, moves_along(state.ways, reach.to(down)), reach.cost[down])
        self._sills(human, ready)

    def _in_car(self) -> None:
        for side, (door, _) in CAR_DOORS.items():
            self._one_step(door, f"get-out:{side}")
        for square in CAR_SQUARES:
            self.play(square, "start-car")

    def _fixtures(self, human: Human, reach: Routes[Pose], ready: dict[Pose, Ids]) -> None:
        state = self.state
        for spot in SPOTS.values():
            poses = [pose for pose in spot.poses if pose in ready]
            if poses and spot.id not in (*human.searched, state.cellar):
                pose = min(poses, key=reach.cost.__getitem__)
                self._target(spot.square, (*ready[pose], "search"), reach.cost[pose] + 1)
        doors = [pose for pose in ready if pose in CAR_DOORS.values() and state.keys_found]
        for square in CAR_SQUARES if doors else ():
            self.play(square, *ready[doors[0]], "get-in")
        for pose in doors:
            self._target(ahead(*pose), (*ready[pose], "get-in"), reach.cost[pose] + 1)

    def _sills(self, human: Human, ready: dict[Pose, Ids]) -> None:
        """Backing through a door is the cheapest way to face it, but would shut the human out."""
        state = self.state
        near = steps_from([human.at], state.ways.beside, state.ap)
        for id, opening in state.ways.openings.items():
            pose = min(
                (opening.inside, opening.outside),
                key=lambda side: (_wall_between(human.at, side[0]), near.get(side[0], state.ap)),
            )
            if pose in ready and id not in state.barricades:
                self._light_sill(pose, (*ready[pose], "barricade"))
            elif pose == human.pose and "unbarricade" in self.legal:
                self._click_sill(pose, ("unbarricade",))
            else:
                self._click_sill(opening.inside, (f"barricade:{id}",))

    def _enemies(self, human: Human, reach: Routes[Pose], ready: dict[Pose, Ids]) -> None:
        """A click lines up an attack, which shows its odds; the next click makes it.

        It leaves or enters the house only to follow the target, and only if nothing else will do.
        """
        state, card = self.state, fights_as(human.weapon)
        others = state.figures()
        del others[human.at]
        for zombie in state.zombies:
            self.play(zombie.at, go_id(zombie.at))
        covered: set[Square] = set()
        for pose in sorted(ready, key=lambda pose: _wall_between(human.at, pose[0])):
            walk, shot = ready[pose], aim(state, pose, card, others)
            if isinstance(shot, Refusal):
                continue
            if not walk:
                self.aim = shot
            for square in (each.at for each in shot.targets if each.at not in covered):
                if _wall_between(human.at, pose[0]) and _wall_between(pose[0], square):
                    continue
                covered.add(square)
                self._target(
                    square, walk or ("attack",), reach.cost[pose] + 1, LIT if walk else DANGER
                )

    def _horde(self) -> None:
        state = self.state
        movable = {option.value[0] for option in self.legal.values()}
        pack = [zombie for zombie in state.zombies if zombie.number in movable]
        chosen = next((zombie for zombie in pack if path_to(zombie.number) == self.picked), None)
        if chosen:
            self._zombie(chosen)
        for zombie in pack:
            x, y = centre(zombie.at)
            plate = Rect(x + 1, y - 17, 17, 14, INK, LIT, 1, 4)
            self.over += [plate, Text(x + 9.5, y - 10, str(zombie.number), 13, LIT, True)]
            self.pick(zombie.at, () if zombie is chosen else path_to(zombie.number))

    def _zombie(self, zombie: Zombie) -> None:
        state, prefix = self.state, f"zombie:{zombie.number}:"
        ways, reach = state.ways, zombie_reach(state, zombie)
        for square in self.squares:
            self.play(square, f"{prefix}go")
        self._arrows(zombie.facing, prefix)
        if f"{prefix}bite" in self.legal:
            self.steer([(on_screen(zombie.facing), f"{prefix}bite")])
        self.over.append(ring(zombie.at))

        def orders(pose: Pose, *then: str) -> Ids:
            return tuple(prefix + id for id in (*moves_along(ways, reach.to(pose)), *then))

        for square, pose in _cheapest_poses(reach).items():
            if square != zombie.at:
                self._light(square, orders(pose), reach.cost[pose])
        if (beyond := ways.beyond.get(zombie.pose)) and not ways.steps[zombie.at][zombie.facing]:
            self._one_step(beyond, f"{prefix}forward")
        for human in state.on_foot():
            poses = (pose for pose in reach.cost if ways.steps[pose[0]][pose[1]] == human.at)
            if (at := next(poses, None)) and reach.cost[at] < zombie.ap:
                self._target(human.at, orders(at, "bite"), reach.cost[at] + 1, DANGER)
