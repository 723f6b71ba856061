"""The rarer rules, which only "Show me" leads to."""

from zombie_nb.kit.guides.director import Director
from zombie_nb.kit.guides.pages import EXTRAS

from ..content.parts import ABILITIES, DESIGNS, STORES
from ..content.plan import ENTRANCES
from ..content.rulebook import RULES
from ..positions.stock import LEADER, MALL
from ..rules.objectives import OBJECTIVES
from ..state import USE, State, Turn
from .positions import room
from .staging import (
    GOALS,
    JOBS,
    YARD,
    begin,
    cites,
    prepared,
    searching,
    stores,
)

#: The main pages show the other abilities.
_ABILITIES = (
    "supplies", "loud-crash", "bonus-round", "leftovers", "motorcycle", "police-car", "trap",
    "quiet-corner", "medicine", "searchlight", "lumber",
)  # fmt: skip
#: For each card that can be played or collected, how.
_CARDS = {
    "frequency": "take:frequency",
    "first-aid": "take:first-aid",
    "grenade": "go:ne2:grenade",
    "shotgun": "go:ne2:shotgun",
    "adrenaline": "play:adrenaline",
    "skateboard": "play:skateboard",
    "fireworks": "play:fireworks",
    "toolbox": "play:toolbox",
}


def script(tour: Director) -> None:
    tour.topic(EXTRAS)
    _rulings(tour)
    _abilities(tour)
    _cards(tour)
    _objectives(tour)


def _arrived(state: State, at: int, melee: bool = False) -> State:
    """The first human has made one move, to this room."""
    state.mall.active.room, state.mall.turn = at, Turn(2, made=1, next=USE, melee=melee)
    return state


def _rulings(tour: Director) -> None:
    offers = ["teacher", "athlete", "popstar", "janitor", "athlete", "popstar"]
    tour.start(None, 2, draws=[*MALL, LEADER, *offers, "stranded", "escape", "army"])
    tour.skip(moves=["keep:teacher"])
    tour.watch(
        "Other objectives",
        "Each game has {numbers.objectives:word} of the {objective_cards:word} objectives, drawn "
        "at random. Click one to read it.",
        "setup.objectives",
        moves=["keep:janitor"],
        until="setup.objectives",
        light=[GOALS],
    )
    begin(tour, prepared("centre", "n3 e1", wounds=3, ammo=4, cards="axe"), then="athlete")
    tour.skip(moves=["go:north", "shoot:n3"])
    tour.move(
        "Eaten in the Courtyard",
        "Your last shot, from the Courtyard, has got you eaten. No card can lie there, so you "
        "pick one of the four centre stores for all of yours.",
        "eaten.courtyard eaten.drop",
        "Leave your Axe at Departmart.",
        "store:s",
        until="eaten.drop",
        light=[YARD],
    )
    begin(tour, prepared("north", "e1 sw1", cards="axe"))
    tour.skip(moves=["go:n3", "drop:axe"])
    tour.allowed(
        "Second thoughts",
        "You have moved into a clear store, and dropped your Axe there.",
        "collect.once collect.drop",
        "May you pick it straight up again?",
        "take:axe",
        light=stores("n"),
    )
    begin(tour, prepared("north", "e1 sw1", ammo=5, cards="adrenaline"))
    tour.skip(moves=["go:n3", "use:ammo", "go:n2", "go:n3"])
    tour.allowed(
        "Back for more",
        "You took this room's Spare Ammo after your first move, stepped out, and have come back.",
        "room.running",
        "May you take it again?",
        "use:ammo",
        light=stores("n"),
    )
    begin(tour, prepared("north", "e1 sw1", others="w1"))
    tour.skip(moves=["go:w3", "use:trap"])
    tour.allowed(
        "An empty room",
        "You are setting a trap, which needs an empty room. Blue is standing in Amp's 1.",
        "room.empty",
        "May you set it there?",
        "room:w1",
        light=stores("w"),
    )
    begin(tour, searching("n3", "e1", wounds=4, ammo=5), finds="explosion-leaf")
    tour.predict(
        "An event comes first",
        "You are in a leaf store, one wound from death, and have no card to lose. You turn up an "
        "Explosion that bears a leaf, and are eaten. Your survivor starts in the Courtyard.",
        "noise.check",
        "Have you made a noise?",
        ("Yes", "No"),
        cites("noise.check"),
        light=[*stores("n"), YARD],
    )
    begin(tour, prepared("centre", "e1 sw1", wounds=1))
    tour.skip(moves=["go:north", "go:centre"])
    tour.move(
        "Rest in the Courtyard",
        "The Courtyard's centre room heals {rest_heals}, once a turn. Wounds never go below 0, nor "
        "ammo above {numbers.ammo}.",
        "ability.rest track.limits",
        "Rest.",
        "use:rest",
        light=[YARD],
    )


def _abilities(tour: Director) -> None:
    for id in _ABILITIES:
        power = ABILITIES[id]
        face = next(each for each in STORES if id in STORES[each].abilities.values())
        state = prepared(zombies="nw1 n1 ne1 e1 se1 s1 sw1 w1", store=face, wounds=2)
        mall = state.mall
        _arrived(state, mall.plan.rooms_with(id)[0], melee=id == "bonus-round")
        mall.zombies.discard(ENTRANCES[mall.active.store])
        begin(tour, state)
        task = "You have just moved to its room. Use it."
        tour.move(
            f"Room: {power.name}", power.text, power.rule, task, f"use:{id}", until=power.rule
        )


def _cards(tour: Director) -> None:
    for id, move in _CARDS.items():
        power, lies = DESIGNS[id], move.startswith("take")
        state = prepared(
            "n3", "ne1 ne2 e1", wounds=2, ammo=6, cards=id * (not lies), waiting={"n": id * lies}
        )
        begin(tour, _arrived(state, room("n3")))
        task = "Collect it." if lies else "Use it on Galleria 2." if "ne2" in move else "Use it."
        tour.move(f"Card: {power.name}", power.text, power.rule, task, move, until=power.rule)
    for id in "explosion", "zombie":
        power = DESIGNS[id]
        begin(tour, searching("s3", "ne1 e1"), finds=id)
        text = f"An event happens as soon as it is turned up. {power.text}"
        tour.watch(f"Event: {power.name}", text, power.rule, until=power.rule, light=stores("s"))


def _objectives(tour: Director) -> None:
    for id, objective in OBJECTIVES.items():
        for mode in "coop", "competitive":
            jobs = (id, *(each for each in JOBS if each != id))
            state = prepared(mode=mode, objectives=jobs)
            mall = _arrived(state, room("n3"), melee=id == "quarantine").mall
            quest = mall.quests[0]
            task = next(iter(objective.tasks(mall, quest, mall.active)))
            mall.active.room = task.room
            begin(tour, state)
            move = ":".join(filter(None, ("objective", id, task.verb, task.which)))
            rule = RULES[quest.side.rule]
            tour.move(
                rule.title,
                rule.text,
                quest.side.rule,
                f"{task.label}.",
                move,
                until=quest.side.rule,
                light=[GOALS],
            )
