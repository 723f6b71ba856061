"""The effects that do harm there and then: of events and horde actions."""

from zombie_nb.engine.play import Steps
from zombie_nb.engine.prompts import Option
from zombie_nb.engine.words import counted

from ...content.effects import Effect
from ...content.parts import CARDS, by_design, card_name
from ...content.plan import CENTRE_STORES, RING, STORE_IDS, STORE_OF
from ...state import Human, TinyPlay, who
from .. import hooks
from ..phases import harm, rooms
from ..phases.asking import SURELY_EATEN
from ..phases.zombies import add_zombies, pick_store


@hooks.EFFECT.of("wound")
def _wound(effect: Effect, play: TinyPlay, human: Human, room: int) -> Steps[None]:
    return harm.wound(play, human, effect.amount, effect.name, effect.rule)


@hooks.EFFECT.of("lose-ammo")
@hooks.OVERRUN.of("overrun-costs-ammo")
@hooks.NOISE.of("noise-costs-ammo")
def _lose_ammo(effect: Effect, play: TinyPlay, human: Human, room: int) -> Steps[None]:
    return harm.lose_ammo(play, human, effect.amount, effect.name, *effect.rules)


@hooks.EFFECT.of("card-or-wound")
def _card_or_wound(effect: Effect, play: TinyPlay, human: Human, room: int) -> Steps[None]:
    rule, wounds, ask = effect.rule, effect.amount, f"{effect.name}! What is the cost?"
    warning = SURELY_EATEN if harm.fatal(human, wounds) else ""
    cards = by_design(human.cards)
    options = [Option("wound", f"Take {counted(wounds, 'wound')}", "", warning=warning)]
    options += [Option(f"lose:{id}", f"Lose {card_name(c)}", c) for id, c in cards.items()]
    if card := (yield from play.choose(human.seat, rule, ask, options)):
        rooms.discard(play.state.mall, human, card)
        play.tell(rule, f"{effect.name}: {who(play, human)} loses the {card_name(card)}.")
    else:
        yield from harm.wound(play, human, wounds, effect.name, rule)


@hooks.EFFECT.of("add-zombies")
def _add_zombies(effect: Effect, play: TinyPlay, human: Human, room: int) -> Steps[None]:
    return add_zombies(play, STORE_OF[room], effect.amount, effect.rule)


@hooks.EFFECT.of("add-zombies-anywhere")
def _add_anywhere(effect: Effect, play: TinyPlay, human: Human, room: int) -> Steps[None]:
    ask = f"{effect.name}: which store gets {counted(effect.amount, 'more zombie')}?"
    store = yield from pick_store(play, effect.rule, ask, RING)
    yield from add_zombies(play, store, effect.amount, effect.rule)


@hooks.EFFECT.of("siege")
def _siege(effect: Effect, play: TinyPlay, human: Human, room: int) -> Steps[None]:
    for store in CENTRE_STORES:
        yield from add_zombies(play, store, effect.amount, effect.rule)


@hooks.EFFECT.of("hit-barricade")
@hooks.REPLACED.of("death-hits-barricade")
def _hit_barricade(effect: Effect, play: TinyPlay, human: Human, room: int) -> None:
    for _ in range(effect.amount):
        harm.hit_barricade(play, effect.name, *effect.rules)


@hooks.EFFECT.of("scavenge")
def _scavenge(effect: Effect, play: TinyPlay, human: Human, room: int) -> Steps[None]:
    mall, rule, seat = play.state.mall, effect.rule, play.state.mall.zombie_seat
    lying = {(store, CARDS[card].design): card for store in RING for card in mall.waiting[store]}
    options = [
        Option(
            f"discard:{STORE_IDS[store]}:{design}",
            f"{card_name(card)} at {mall.plan.store_name(store)}",
            (store, card),
            path=(mall.plan.store_name(store),),
            short=card_name(card),
        )
        for (store, design), card in lying.items()
    ]
    if seat is None or not options:
        play.tell(rule, "There is no card to scavenge.")
        return
    store, card = yield from play.choose(seat, rule, "Which card do you discard?", options)
    rooms.sweep(mall, store, card)
    text = f"The zombies scavenge {mall.plan.store_name(store)}: {card_name(card)} is lost."
    play.tell(rule, text)
