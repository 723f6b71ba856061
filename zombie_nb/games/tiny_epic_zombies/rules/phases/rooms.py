"""Using a room, delivering supplies, and taking and dropping cards."""

from collections.abc import Mapping

from zombie_nb.engine.play import Steps
from zombie_nb.engine.prompts import Option, Refusal

from ...content.effects import WEAPONS
from ...content.parts import ABILITIES, CARDS, SUPPLY_REPAIR, by_design, card_name
from ...state import Human, Mall, TinyPlay, who, without
from .. import hooks
from ..decks import draw_from
from ..details import Here
from .asking import own_store
from .harm import repair


def abilities_in(mall: Mall, room: int) -> list[str]:
    """What is printed there, and the car if that is where it stands."""
    printed = mall.plan.abilities.get(room)
    here = [printed] if printed and printed != "police-car" else []
    return [*here, "police-car"] if room == mall.car else here


def use_of(ability: str, room: int) -> str:
    """What the turn remembers, so as not to allow it twice. A vehicle is the same in any room."""
    return ability if ABILITIES[ability].kind == "vehicle" else f"{ability}:{room}"


def unusable(mall: Mall, human: Human, ability: str) -> Refusal | None:
    """What keeps a human in a clear store from using an ability."""
    power = ABILITIES[ability]
    if ability not in abilities_in(mall, human.room):
        return Refusal(power.rule, f"You must be in its room to use {power.name}.")
    if use_of(ability, human.room) in mall.turn.used:
        return Refusal("room.running", f"You have had {power.name} from this room this turn.")
    if not hooks.EFFECT.allows(power.rule, mall, human, human.room):
        return Refusal(power.rule, f"{power.name} can do nothing for you now.")
    return None


def deliver_supplies(play: TinyPlay, human: Human) -> Steps[None]:
    while human.supplies:
        human.supplies = human.supplies[1:]
        cause = f"{who(play, human)} delivers supplies"
        yield from repair(play, human, SUPPLY_REPAIR, cause, "room.supplies", "room.deliver")
        yield from _reward(play, human)


def _reward(play: TinyPlay, human: Human) -> Steps[None]:
    state, name = play.state, who(play, human)
    if not state.supply:
        play.tell("collect.once", "The supply deck is empty, so there is no card.", beat=0.7)
        return
    ask = "Which card was drawn from the supply deck?"
    unseen = state.supply.unseen
    card = yield from draw_from(play, state.supply, "room.supplies", human.seat, ask)
    if state.supply.unseen < unseen:
        state.mall.supplied += (card,)
    power = CARDS[card].power
    if power.kind in WEAPONS and not (yield from _wants(play, human, card)):
        state.supply.known[card] = state.supply.known.get(card, 0) + 1
        play.tell("room.supplies", f"{name} shuffles the {power.name} back into the supplies.")
        return
    if old := replaced_by(human, card):
        yield from drop(play, human, old)
    human.cards += (card,)
    play.tell("room.supplies", f"In the supplies {name} finds: {power.name}.")


def _wants(play: TinyPlay, human: Human, weapon: str) -> Steps[bool]:
    """Each option's value is the weapon that it leaves in that hand, if any."""
    power = CARDS[weapon].power
    take = Option("yes", f"Take the {power.name}", weapon, note=power.text)
    if old := replaced_by(human, weapon):
        ask = f"Swap your {card_name(old)} for it?"
        leave = Option("no", f"Keep the {card_name(old)}", old, note=CARDS[old].power.text)
    else:
        ask = "Do you take it?"
        leave = Option("no", "Shuffle it back", "", note="You draw no other card.")
    ask = f"The supplies hold the {power.name}. {ask}"
    chosen = yield from play.choose(human.seat, "room.supplies", ask, [take, leave])
    return chosen != leave.value


def replaced_by(human: Human, card: str) -> str | None:
    kind = CARDS[card].power.kind
    return human.weapon(kind) if kind in WEAPONS else None


def may_collect(mall: Mall, human: Human) -> tuple[bool, tuple[str, ...]]:
    return hooks.MAY_COLLECT.apply(mall, human, mall.clear(human.store), human.room)


def collectable(mall: Mall, human: Human) -> Mapping[str, str]:
    """The cards at the human's store, by design, but for those that they have just dropped."""
    cards = dict.fromkeys(mall.cards_at(human.store))
    return by_design(tuple([card for card in cards if card not in mall.turn.dropped]))


def collect(play: TinyPlay, human: Human, card: str) -> Steps[None]:
    mall, power = play.state.mall, CARDS[card].power
    causes = may_collect(mall, human)[1]
    if old := replaced_by(human, card):
        yield from drop(play, human, old)
    mall.waiting[human.store] = without(mall.waiting[human.store], card)
    if power.kind == "pickup":
        mall.discarded += (card,)
    else:
        human.cards += (card,)
    text = f"{who(play, human)} collects: {power.name}."
    play.tell("collect.cards", text, also=causes, detail=Here(human.room, power.name), beat=0.6)
    if power.kind == "pickup":
        yield from hooks.EFFECT.perform(power.rule, play, human, human.room)
    yield from hooks.COLLECTED.fire(play, human, card)


def drop(play: TinyPlay, human: Human, card: str) -> Steps[None]:
    mall, name = play.state.mall, card_name(card)
    store = yield from own_store(play, human, "collect.drop", f"Where do you leave the {name}?")
    human.give_up(card)
    mall.waiting[store] += (card,)
    mall.turn.dropped += (card,)
    text = f"{who(play, human)} leaves the {name} at {mall.plan.store_name(store)}."
    play.tell("collect.drop", text, beat=0.6)


def discard(mall: Mall, human: Human, card: str) -> None:
    human.give_up(card)
    mall.discarded += (card,)


def spend(mall: Mall, human: Human, rule: str) -> None:
    """Discard a backpack item that has been used."""
    discard(mall, human, next(card for card in human.cards if CARDS[card].power.rule == rule))


def sweep(mall: Mall, store: int, card: str) -> None:
    mall.waiting[store] = without(mall.waiting[store], card)
    mall.discarded += (card,)
