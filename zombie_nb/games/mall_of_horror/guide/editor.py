"""Sets up positions by clicking."""

from collections.abc import Mapping, Sequence

from zombie_nb.engine.errors import ZombieError
from zombie_nb.engine.setup import Setup
from zombie_nb.kit.guides.guide import Tool
from zombie_nb.kit.guides.pages import Area

from ..board.plan import ROOMS, doorstep
from ..content.parts import CACHOU, CARDS, LOCATIONS, LOT
from ..state import EATEN, Stage, State
from .positions import position

_STAGES: dict[Stage, str] = {
    "truck": "Truck",
    "chief": "Chief",
    "approach": "Approach",
    "crowd": "Attack, crowds first",
    "attack": "Attack, zombies as they are",
}


class MallEditor:
    def start(self, setup: Setup) -> State:
        guards = " ".join(f"{seat}T" for seat in range(setup.players))
        return position(
            "attack",
            {1: "0P 1G 2P", 6: guards, 3: "0G 1P"},
            players=setup.players,
            zombies={1: 3},
            turn=1,
            closed=[CACHOU] if setup.players <= 4 else [],
        )

    def tools(self, state: State, setup: Setup) -> Sequence[Tool]:
        tools = [
            Tool("zombie", "Add a zombie"),
            Tool("no-zombie", "Remove a zombie"),
            Tool("close", "Close or open"),
        ]
        for each in state.mall.characters:
            who, name = f"{each.seat}:{each.kind}", setup.names[each.seat]
            tools.append(Tool(f"put:{who}", each.name, ("Place a character", name)))
            if each.at != EATEN:
                tools.append(Tool(f"remove:{who}", each.name, ("Remove one", name), placed=False))
        for seat, name in enumerate(setup.names):
            path = "Cards", name
            tools += (Tool(f"deal:{seat}:{id}", c.name, path, False) for id, c in CARDS.items())
            tools.append(Tool(f"no-cards:{seat}", "Take them all back", path, placed=False))
            tools.append(Tool(f"chief:{seat}", name, ("Elect a Chief",), placed=False))
        phases = (Tool(f"phase:{id}", label, ("Phase",), False) for id, label in _STAGES.items())
        return [*tools, *phases]

    def places(self, state: State, setup: Setup) -> Mapping[str, Area]:
        """A location, with the doorstep where its zombies wait."""
        areas: dict[str, Area] = {}
        for number, room in ROOMS.items():
            top = min(room.y, doorstep(number).y)
            areas[str(number)] = room.x, top, room.w, room.h + (0 if number == LOT else 54)
        return areas

    def apply(self, state: State, setup: Setup, tool: str, place: str) -> None:
        mall, location = state.mall, int(place) if place else EATEN
        match tool.split(":"):
            case ["zombie"]:
                mall.zombies[location] += 1
            case ["no-zombie"] if not mall.zombies[location]:
                raise ZombieError(f"There is no zombie at {LOCATIONS[location]} to remove.")
            case ["no-zombie"]:
                mall.zombies[location] -= 1
            case ["close"]:
                mall.closed = sorted(set(mall.closed) ^ {location})
            case ["put" | "remove", seat, kind]:
                own = (each for each in mall.characters if each.seat == int(seat))
                next(each for each in own if each.kind == kind).at = location
            case ["deal", _, card] if not state.deck.bag[card]:
                raise ZombieError(f"The deck has only {CARDS[card].copies} of {CARDS[card].name}.")
            case ["deal", seat, card]:
                state.deck.bag[card] -= 1
                state.hands[int(seat)].append(card)
            case ["no-cards", seat]:
                while state.hands[int(seat)]:
                    state.deck.shuffle_in(state.hands[int(seat)].pop())
            case ["chief", seat]:
                mall.chief, mall.elected = int(seat), True
            case ["phase", id]:
                stage = next(each for each in _STAGES if each == id)
                mall.begin(stage, turn=int(stage == "attack"))
        for number, player in enumerate(mall.players):
            player.out = not mall.alive(number)
        if not mall.alive():
            raise ZombieError("Someone must be left alive, or the game would be over.")
        if mall.players[mall.chief].out:
            raise ZombieError("The Chief must have a character. Elect another Chief first.")
        # The badge is voted on afresh in every round.
        mall.elected &= mall.stage not in ("truck", "chief")
