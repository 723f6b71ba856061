"""The lasting effects that hinder a human: those of the zombie sides of the player cards."""

from ...content.effects import Effect
from ...content.parts import EVENTS, card_name
from ...content.plan import COURTYARD, ENTRANCES, STORE_OF, Reach
from ...state import Human, Mall, TinyPlay
from .. import hooks
from ..phases import rooms


@hooks.MELEE_FACE.of("entrance-blanks")
def _entrance_blanks(effect: Effect, mall: Mall, human: Human, face: str, room: int) -> str:
    return "blank" if face == "overkill" and room in ENTRANCES else face


@hooks.HEALING.of("cap-healing")
@hooks.AMMO_GAIN.of("cap-ammo")
@hooks.REPAIR.of("cap-repair")
@hooks.MELEE_WOUNDS.of("cap-melee-wounds")
def _cap(effect: Effect, mall: Mall, human: Human, amount: int, room: int) -> int:
    return min(amount, effect.amount)


@hooks.MELEE_WOUNDS.of("full-store-wounds")
def _full_store_wounds(effect: Effect, mall: Mall, human: Human, wounds: int, room: int) -> int:
    return wounds + effect.amount if wounds and mall.full(STORE_OF[room]) else wounds


@hooks.PASSAGE.of("passage-shut")
def _passage_shut(effect: Effect, mall: Mall, human: Human, reach: Reach, room: int) -> Reach:
    if mall.zombies.isdisjoint(mall.plan.passages):
        return reach
    return {end: rule for end, rule in reach.items() if rule != "room.passage"}


@hooks.NOISE.of("noise-sweeps")
def _noise_sweeps(effect: Effect, play: TinyPlay, human: Human, room: int) -> None:
    mall, store = play.state.mall, STORE_OF[room]
    assert mall.search
    just_found = 0 if mall.search.card in EVENTS else 1
    if len(mall.waiting[store]) > just_found:
        card = mall.waiting[store][0]
        rooms.sweep(mall, store, card)
        text = f"The {effect.name} sweeps away: {card_name(card)}."
        play.tell(effect.rule, text, also=effect.rules[1:])


@hooks.SHOT_COST.of("entrance-shots-cost")
def _entrance_shots_cost(effect: Effect, mall: Mall, human: Human, cost: int, room: int) -> int:
    return cost + effect.amount if room in ENTRANCES else cost


@hooks.NOISY_CARDS.of("noisy-events")
def _noisy_events(
    effect: Effect, mall: Mall, human: Human, cards: frozenset[str], room: int
) -> frozenset[str]:
    return cards if STORE_OF[room] == COURTYARD else cards | EVENTS


@hooks.RANGE.of("no-shots-next-door")
def _no_shots_next_door(
    effect: Effect, mall: Mall, human: Human, targets: Reach, room: int
) -> Reach:
    if human.store == COURTYARD:
        return targets
    return {end: rule for end, rule in targets.items() if STORE_OF[end] == human.store}


@hooks.OVERRUN_WOUNDS.of("entrance-overruns")
def _entrance_overruns(effect: Effect, mall: Mall, human: Human, wounds: int, room: int) -> int:
    return wounds + effect.amount if room in ENTRANCES else wounds
