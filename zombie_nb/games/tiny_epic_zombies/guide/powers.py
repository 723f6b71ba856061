"""A page for each ability, card and objective, which only "Show me" leads to."""

from typing import Any, Unpack

from zombie_nb.kit.guides.director import Cues, Director
from zombie_nb.kit.guides.pages import EXTRAS

from ..content.parts import OBJECTIVE_NAMES, PLAYER_CARDS, POWERS
from ..content.plan import COURTYARD
from ..content.rulebook import RULES
from ..positions.names import KINDS
from .examples import Example
from .examples.cards import CARDS, OBJECTIVES
from .examples.players import HUMANS, MARKERS, ZOMBIES
from .examples.rooms import ROOMS, STORES
from .staging import GOALS, HORDE, PLAYERS, position

#: The zombie player's answer, for the horde actions that ask for one.
_ANSWERS = {"add-zombies-anywhere": "store:e", "scavenge": "discard:e:axe"}


def script(tour: Director) -> None:
    tour.topic(EXTRAS)
    _rooms(tour)
    for rule, example in CARDS.items():
        card = POWERS[rule]
        _start(tour, example)
        title = f"{'Event' if card.kind == 'event' else 'Card'}: {card.name}"
        _page(tour, title, rule, example, cards=[KINDS[card.kind]])
    _player_cards(tour)
    _tracks(tour)
    for id, example in OBJECTIVES.items():
        for mode in "coop", "competitive":
            _start(tour, example, f"objectives = [{OBJECTIVE_NAMES[id]}]", mode=mode)
            rule = f"objective.{id}.{mode}"
            _page(tour, RULES[rule].title, rule, example, light=[GOALS])


def _start(tour: Director, example: Example, first: str = "", **options: Any) -> None:
    here = position(f"{first}\n{example.text}", **options)
    tour.start(here, dice=example.dice.split(), draws=example.draws.split())


def _page(tour: Director, title: str, rule: str, example: Example, **cues: Unpack[Cues]) -> None:
    text = f"{RULES[rule].text} {example.story}"
    if example.until:
        cues["until"] = example.until
    if not example.moves:
        return tour.watch(title, text, rule, **cues)
    first, *cues["moves"] = example.moves.split()
    if example.may_you:
        return tour.allowed(title, text, rule, example.may_you, first, **cues)
    label = next(each.label for each in tour.game.prompts[tour.seat].options if each.id == first)
    return tour.move(title, text, rule, f"Choose “{label}”.", first, **cues)


def _rooms(tour: Director) -> None:
    for table in ROOMS, STORES:
        for rule, example in table.items():
            _start(tour, example)
            mall = tour.game.view(0).mall
            store = mall.plan.store_name(mall.active.store)
            title = f"Room: {POWERS[rule].name}" if table is ROOMS else f"Store: {store}"
            _page(tour, title, rule, example, cards=[store] * (mall.active.store != COURTYARD))


def _player_cards(tour: Director) -> None:
    for id, example in HUMANS.items():
        side = PLAYER_CARDS[id].human
        _start(tour, example, f"Red: player card = {side.name}")
        _page(tour, f"Human: {side.name}", side.rule, example, light=[*PLAYERS])
    for id, example in ZOMBIES.items():
        side = PLAYER_CARDS[id].zombie
        _start(tour, example, f"horde = [{side.name}]")
        _page(tour, f"Horde: {side.name}", side.rule, example, light=[HORDE])


def _tracks(tour: Director) -> None:
    noise = position(
        "Sporting 3: Red; Parking: Axe; turned up = Crowbar", players=3, mode="coop-vs-zombie"
    )
    for id, marker in MARKERS.items():
        card = PLAYER_CARDS[id]
        name, action = card.zombie.name, card.track[marker - 1]
        tour.start(noise.change(f"horde = [{name}]; {name}: marker = {marker}"))
        tour.watch(
            f"{name}'s track",
            f"Its actions are {', '.join(each.name for each in card.track)}. You have made a "
            f"noise, and its marker is on space {marker}, {action.name}. {action.text}",
            f"{action.rule} noise.horde",
            moves=[answer for effect, answer in _ANSWERS.items() if action.has(effect)],
            light=[HORDE],
            cards=[f"{name}'s track"],
        )
