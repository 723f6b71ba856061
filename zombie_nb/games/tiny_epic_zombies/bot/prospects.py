"""A team's rough chance of winning, from a position between turns."""

from math import exp, sqrt

from ..content.effects import WEAPONS
from ..content.parts import CARDS, PLAYER_CARDS
from ..content.plan import CENTRE, CENTRE_STORES, RING, STORE_OF
from ..rules.objectives import OBJECTIVES
from ..rules.objectives.inquiries import INGREDIENTS
from ..state import Mall, Quest
from .worth import WORTH, held_worth, point

#: For each of `signs`. Fitted by logistic regression to 1,000 sensible games of `coop`.
WEIGHTS = {
    "cure": -2.17, "source": -1.72, "army": -2.39, "start": 4.15, "turns": 1.32, "jobs": -0.88,
    "nearest": -0.23, "hauls": -0.08, "humans": -1.77, "margin": 0.42, "crate weapons": 0.58,
    "dread": 0.36, "wall": -0.58, "spill on wall": -0.38, "crowds": -0.17, "last lives": -0.44,
    "cards": 0.10, "roles": 0.06, "supplies": 0.22, "escape": -2.27, "cdc": -1.08,
    "arsenal": -0.79, "stranded": -1.28, "quarantine": -2.41, "helicopter": -2.83,
}  # fmt: skip


def steps_left(mall: Mall, quest: Quest) -> float:
    """With credit for the steps that are under way."""
    if quest.done:
        return 0
    carried = min(len(quest.carried()), quest.left)
    match quest.objective:
        case "cdc":
            return quest.left + 1 - carried
        case "cure" if quest.tokens:
            tests = (len(quest.tokens) + 1) / (INGREDIENTS - quest.progress + 1)
            return (quest.left - 1) * tests + 0.6
        case "army":
            far = mall.plan.distance[CENTRE]
            soldiers = [token.room for token in quest.tokens if token.kind == "soldier"]
            return quest.left - sum(max(1.1 - 0.17 * far[room], 0.3) for room in soldiers)
    return quest.left - carried / 2


def _walks(mall: Mall, quests: list[Quest]) -> tuple[float, float]:
    """The moves to each human's nearest task, and those to deliver their loads."""
    nearest = hauls = 0
    for human in mall.humans:
        far, walks = mall.plan.distance[human.room], []
        for quest in quests:
            for task in OBJECTIVES[quest.objective].tasks(mall, quest, human):
                walk = far[task.room] + mall.crowd(STORE_OF[task.room])
                hauls += walk * (task.verb == "deliver")
                if task.verb not in ("give", "march"):
                    walks.append(walk)
        nearest += min(walks, default=far[CENTRE])
    return nearest, hauls


def signs(mall: Mall) -> dict[str, float]:
    quests, humans = [quest for quest in mall.quests if not quest.done], mall.humans
    nearest, hauls = _walks(mall, quests)
    turns, held = mall.turns_left, [card for human in humans for card in human.cards]
    work = {quest.objective: steps_left(mall, quest) for quest in quests}
    race = {
        **work,
        "start": 1,
        "turns": turns,
        "jobs": len(quests),
        "nearest": nearest,
        "hauls": hauls,
        "humans": len(humans),
        "margin": sum(human.margin for human in humans) / len(humans),
        "crate weapons": sum(CARDS[card].power.kind in WEAPONS for card in held)
        * ("arsenal" in work),
    }
    hits, lives = mall.barricade + 2 * mall.survivors, mall.survivors + 1
    frailty = sum(point(human.margin) for human in humans) / len(humans)
    spill = (
        sum(mall.crowd(store) ** 2 * (2 + mall.crowd(store - 1)) for store in CENTRE_STORES) / 20
    )
    danger = {
        "dread": 1,
        "wall": 1 / hits,
        "spill on wall": spill / hits,
        "crowds": sum(mall.crowd(store) ** 2 for store in RING) / 10,
        "last lives": frailty / lives,
        "cards": sum(map(held_worth, held)) / len(humans),
        "roles": sum(WORTH[PLAYER_CARDS[human.role].human.rule] for human in humans) / len(humans),
        "supplies": sum(len(human.supplies) for human in humans),
    }
    # The less time there is left, the more a lead counts, and the less any danger.
    sharp, exposed = 1 / sqrt(turns + 1), min(turns / 10, 1)
    return {name: each * sharp for name, each in race.items()} | {
        name: each * exposed for name, each in danger.items()
    }


def chance(mall: Mall) -> float:
    score = sum([WEIGHTS[name] * each for name, each in signs(mall).items()])
    return 1 / (1 + exp(min(-score, 500)))
