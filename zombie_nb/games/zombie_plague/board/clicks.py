"""What is lit on the map, and what a click or an arrow key does there."""

from itertools import pairwise
from typing import Any, NamedTuple

from zombie_nb.drawing.palette import DANGER, INK, LIT
from zombie_nb.drawing.scene import Hotspot
from zombie_nb.drawing.shapes import Point
from zombie_nb.engine.prompts import Prompt, Refusal
from zombie_nb.kit.box import Moment
from zombie_nb.kit.grid.clicks import GridClicks, Ids
from zombie_nb.kit.grid.paths import Routes, steps_from
from zombie_nb.kit.grid.squares import (
    COMPASS,
    FACINGS,
    NORTH,
    Facing,
    Square,
    ahead,
    apart,
    toward,
    turned,
)

from ..content.cards import card_behind, fights_as
from ..content.layout import (
    CAR,
    CAR_BLOCK,
    CAR_DOORS,
    CELLAR,
    CELLAR_DOOR,
    HOUSE,
    MARKS,
    SIDES,
    SPOTS,
    Pose,
)
from ..content.whereabouts import where, whither
from ..rules.aiming import Aim, aim
from ..rules.moves import human_reach, moves_along, zombie_reach
from ..rules.phases.out_of_reach import go_id
from ..rules.phases.placing import place_id, placings
from ..rules.phases.zombies import path_to
from ..state import Human, Zombie, shown_by
from ..view import View, describe_human, describe_spot, describe_zombie
from . import labels, lights
from .plan import STAIRS, area, centre, doorway, on_screen

#: What an arrow does, by how many quarter turns it is from the figure's facing.
_ARROW_MOVES = ("forward", "right", "back", "left")


class Trip(NamedTuple):
    """What one click plays: the steps and turns to a pose, and perhaps an action there."""

    ids: Ids
    cost: int
    route: tuple[Point, ...]

    def then(self, id: str) -> "Trip":
        return Trip((*self.ids, id), self.cost + 1, self.route)


def _cheapest_poses(reach: Routes[Pose]) -> dict[Square, Pose]:
    return {pose[0]: pose for pose in reversed(reach.cost)}


def _wall_between(one: Square, other: Square) -> bool:
    """Whether one is in the house, and the other out of it."""
    return (one in HOUSE) != (other in HOUSE)


class Clicks(GridClicks):
    def __init__(self, moment: Moment[View]) -> None:
        self.view, self.state = moment.view, moment.view.state
        super().__init__(moment, MARKS if self.state.cellar else MARKS.keys() - CELLAR, area)
        #: The attack that a click would make now.
        self.aim: Aim | None = None
        #: The squares that may be clicked, and the middle of the choice.
        self.lit: set[Square] = set()
        self.focus: Point | None = None
        self._explain()
        if not (prompt := moment.decision):
            return
        if prompt.rule == "human.points":
            self._human(self.state.active)
        elif prompt.rule == "zombie.points":
            ordered = moment.event and moment.event.rule == prompt.rule
            self._horde(shown_by(moment.event).trail if ordered else ())
        elif prompt.rule == "setup.wild":
            self._edges()
        elif placings(prompt):
            self._placing(prompt)
        elif (card := card_behind(prompt.rule)) and card.effect in ("smash", "barricade"):
            self._any_opening("Smash the barricade on" if card.effect == "smash" else "Barricade")

    def _explain(self) -> None:
        for id in self.state.searchable():
            self.explain(SPOTS[id].square, describe_spot(self.state, SPOTS[id]))
        for human in self.state.on_foot():
            self.explain(human.at, describe_human(self.view, human))
        for zombie in self.state.zombies:
            self.explain(zombie.at, describe_zombie(self.state, zombie))

    def _trip(self, reach: Routes[Pose], pose: Pose, prefix: str = "") -> Trip:
        path = reach.to(pose)
        squares = list(dict.fromkeys(square for square, _ in path))
        # A line from the cellar stairs to their foot would cross half the garden.
        level = all((a in CELLAR) == (b in CELLAR) for a, b in pairwise(squares))
        route = tuple(map(centre, squares)) if level and squares[1:] else ()
        ids = tuple(prefix + id for id in moves_along(self.state.ways, path))
        return Trip(ids, reach.cost[pose], route)

    def _offer(self, square: Square, trip: Trip, doing: str) -> None:
        """With no words for what it is `doing`, the option's own label and odds are shown."""
        self.lit.add(square)
        says = doing and f"{doing}: {trip.cost} AP"
        self.hotspots.append(Hotspot(*area(square), trip.ids, says=says, route=trip.route))

    def _light(self, square: Square, trip: Trip, doing: str) -> None:
        self.under += lights.floor(square, trip.cost)
        self._offer(square, trip, doing)

    def _one_step(self, square: Square, id: str) -> None:
        if id in self.legal:
            self._light(square, Trip((id,), 1, ()), "")
        else:
            self.play(square, id)

    def _target(self, square: Square, trip: Trip, doing: str, colour: str = LIT) -> None:
        """Something to act on, with the whole price of getting there and doing it."""
        self.under.append(lights.ring(square, colour))
        self.over.append(lights.price(square, trip.cost, colour))
        self._offer(square, trip, doing)

    def _light_sill(self, pose: Pose, ids: Ids, says: str, route: tuple[Point, ...] = ()) -> None:
        self.over.append(lights.plank(pose))
        self.hotspots.append(Hotspot(*doorway(pose), play=ids, says=says, route=route))

    def _any_opening(self, verb: str) -> None:
        openings = self.state.ways.openings
        offered = {id: openings[each.value] for id, each in self.legal.items() if each.value}
        for id, opening in offered.items():
            self._light_sill(opening.inside, (id,), f"{verb} the {opening.name}")
        self._look_among([opening.inside[0] for opening in offered.values()])

    def _look_among(self, squares: list[Square]) -> None:
        """At the one that is nearest to all the others."""
        if squares:
            self.focus = centre(min(squares, key=lambda at: sum(apart(at, b) for b in squares)))

    def _arrows(self, facing: Facing, prefix: str = "") -> None:
        up = on_screen(facing)
        self.steer((way, prefix + _ARROW_MOVES[turned(way, -up)]) for way in FACINGS)

    def _edges(self) -> None:
        for id, option in self.legal.items():
            side = SIDES[option.value]
            self.under += (shape for square in side for shape in lights.floor(square, None))
            self.under.append(labels.compass(option.value, INK))
            self.hotspots.append(Hotspot(*area(side[0], side[-1]), (id,)))
        self.focus = centre(SIDES[NORTH][0])

    def _placing(self, prompt: Prompt[Any]) -> None:
        state, picked = self.state, self.picked
        self.elsewhere(place_id, 0)
        inward = state.side if state.stage == "place" else turned(state.side, 2)
        who = state.active.name if state.stage == "place" else "the zombie"
        chosen = [each for each in placings(prompt) if each.path[: len(picked)] == picked]
        squares = list(dict.fromkeys(option.value[0] for option in chosen))
        for square in squares:
            if state.stage == "act":
                nearest = min(state.living(), key=lambda human: apart(human.at, square))
                inward = toward(square, nearest.at)
            self.under += lights.floor(square, None)
            says = f"Put {who} {where(square)}, facing {COMPASS[inward]}"
            self.play(square, place_id(square, inward), says=says)
        if state.stage != "act":  # the question names the edge, so its name must show
            self.under.append(labels.compass(turned(inward, 2), INK))
        self._look_among(squares)

    def _human(self, human: Human) -> None:
        state = self.state
        self.elsewhere(go_id)
        self.focus = centre(human.at)
        if human.at == CAR:
            self._in_car()
            return
        self._arrows(human.facing)
        if "get-in" in self.legal:
            self.steer([(on_screen(human.facing), "get-in")])
        reach = human_reach(state, human, state.ap)
        # The poses that leave 1 AP to act with, and the way to each.
        ready = {pose: self._trip(reach, pose) for pose, ap in reach.cost.items() if ap < state.ap}
        walks = _cheapest_poses(reach)
        for square, pose in walks.items():
            if square != human.at:
                self._light(square, self._trip(reach, pose), f"Walk {whither(human.at, square)}")
        for option in self.legal.values():
            if option.path[:1] == ("Trade",):
                partner = state.humans[option.value.what[0]]
                self.pick(partner.at, option.path)
        self._fixtures(human, ready)
        self._enemies(human, ready)
        if door := state.ways.openings.get(CELLAR_DOOR):
            below = human.at in CELLAR
            stairs = STAIRS[state.cellar] if below else SPOTS[state.cellar].square
            if end := walks.get((door.outside if below else door.inside)[0]):
                doing = f"Go {'up' if below else 'down'} the stairs"
                self._target(stairs, self._trip(reach, end), doing)
        self._sills(human, ready)

    def _in_car(self) -> None:
        for side, (door, _) in CAR_DOORS.items():
            self._one_step(door, f"get-out:{side}")
        self.hotspots.append(Hotspot(*area(*CAR_BLOCK), ("start-car",)))
        if "start-car" in self.legal:
            self.under.append(lights.ring(CAR_BLOCK[0], last=CAR_BLOCK[1]))

    def _fixtures(self, human: Human, ready: dict[Pose, Trip]) -> None:
        state = self.state
        doors = [pose for pose in ready if pose in CAR_DOORS.values() and state.keys_found]
        if doors:  # before the boot, which lies on top
            ids, cost, route = ready[doors[0]].then("get-in")
            says = f"Get into the car: {cost} AP"
            self.hotspots.append(Hotspot(*area(*CAR_BLOCK), ids, says=says, route=route))
        for pose in doors:
            self._target(ahead(*pose), ready[pose].then("get-in"), "Get into the car")
        for spot in (SPOTS[id] for id in state.searchable()):
            trips = [ready[pose] for pose in spot.poses if pose in ready]
            if trips and spot.id not in human.searched:
                trip = min(trips, key=lambda each: each.cost)
                self._target(spot.square, trip.then("search"), f"Search the {spot.name}")
            else:
                self.play(spot.square, go_id(spot.square))

    def _sills(self, human: Human, ready: dict[Pose, Trip]) -> None:
        """Backing through a door is the cheapest way to face it, but would shut the human out."""
        state = self.state
        near = steps_from([human.at], state.ways.beside, state.ap)
        for id, opening in state.ways.openings.items():
            pose = min(
                (opening.inside, opening.outside),
                key=lambda side: (_wall_between(human.at, side[0]), near.get(side[0], state.ap)),
            )
            if pose in ready and id not in state.barricades:
                ids, cost, route = ready[pose].then("barricade")
                self._light_sill(pose, ids, f"Barricade the {opening.name}: {cost} AP", route)
            elif pose == human.pose and "unbarricade" in self.legal:
                self.hotspots.append(Hotspot(*doorway(pose), ("unbarricade",)))
            else:  # narrow, so that a refusal takes few clicks from the squares on either side
                self.hotspots.append(Hotspot(*doorway(opening.inside, 0.3), (f"barricade:{id}",)))

    def _enemies(self, human: Human, ready: dict[Pose, Trip]) -> None:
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
            trip, shot = ready[pose], aim(state, pose, card, others)
            if isinstance(shot, Refusal):
                continue
            if not trip.ids:
                self.aim = shot
            for figure in (each for each in shot.targets if each.at not in covered):
                if _wall_between(human.at, pose[0]) and _wall_between(pose[0], figure.at):
                    continue
                covered.add(figure.at)
                if trip.ids:
                    self._target(figure.at, trip, f"Line up an attack on {figure.name}")
                else:
                    self._target(figure.at, trip.then("attack"), "", DANGER)

    def _horde(self, last_order: tuple[Square, ...]) -> None:
        state = self.state
        movable = {option.value[0] for option in self.legal.values()}
        pack = [zombie for zombie in state.zombies if zombie.number in movable]
        chosen = next((zombie for zombie in pack if path_to(zombie.number) == self.picked), None)
        if chosen:
            self._zombie(chosen)
        for zombie in pack:
            self.over.append(lights.numbered(zombie.pose, zombie.number))
            self.pick(zombie.at, () if zombie is chosen else path_to(zombie.number))
        leads = last_order[-1:] or [human.at for human in state.living()]
        nearest = min(pack, key=lambda zombie: min(apart(zombie.at, at) for at in leads))
        self.focus = centre((chosen or nearest).at)

    def _zombie(self, zombie: Zombie) -> None:
        state, prefix = self.state, f"zombie:{zombie.number}:"
        ways, reach = state.ways, zombie_reach(state, zombie)
        for square in self.squares:
            self.play(square, f"{prefix}go")
        self._arrows(zombie.facing, prefix)
        if f"{prefix}bite" in self.legal:
            self.steer([(on_screen(zombie.facing), f"{prefix}bite")])
        self.over.append(lights.ring(zombie.at))
        for square, pose in _cheapest_poses(reach).items():
            if square != zombie.at:
                doing = f"Shamble {whither(zombie.at, square)}"
                self._light(square, self._trip(reach, pose, prefix), doing)
        if (beyond := ways.beyond.get(zombie.pose)) and not ways.steps[zombie.at][zombie.facing]:
            self._one_step(beyond, f"{prefix}forward")
        for human in state.on_foot():
            poses = (pose for pose in reach.cost if ways.steps[pose[0]][pose[1]] == human.at)
            if (at := next(poses, None)) and reach.cost[at] < zombie.ap:
                trip = self._trip(reach, at, prefix).then(f"{prefix}bite")
                self._target(human.at, trip, f"Bite {human.name}", DANGER)
