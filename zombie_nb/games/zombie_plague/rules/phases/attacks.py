"""A human's attack: the roll, and what it does."""

from collections.abc import Iterable
from typing import NamedTuple

from zombie_nb.engine.play import Steps, narration
from zombie_nb.engine.prompts import Option, Refusal
from zombie_nb.engine.words import listed, sentence
from zombie_nb.kit.actions import Offer, action
from zombie_nb.kit.grid.squares import COMPASS, Facing

from ...content import DICE
from ...content.cards import FISTS, Card, card_name, fights_as, rule_of, with_effect
from ...content.whereabouts import where
from ...state import Action, Figure, Human, Outcome, PlaguePlay, Shown, State, Zombie
from ..aiming import Aim, aim
from .bites import infected, resists, turn
from .items import offer_item
from .searching import Rummage, take_weapon

VERDICTS: dict[Outcome, str] = {
    "kill": "Head shot",
    "push": "Body shot",
    "miss": "Miss",
    "fumble": "Fumble",
}

_FACINGS = tuple(Option(f"face:{name}", f"Face it {name}", n) for n, name in enumerate(COMPASS))
_NO_PUNCH = Refusal("attack.unarmed", "Use “attack”, which fights with whatever is in hand.")


class Blow(NamedTuple):
    dice: tuple[int, ...]
    outcome: Outcome


def _aim(state: State, card: Card) -> Aim | Refusal:
    return aim(state, state.active.pose, card, state.figures())


@action("attack")
def may_attack(play: PlaguePlay, seat: int) -> Offer:
    card = fights_as(play.state.active.weapon)
    if isinstance(shot := _aim(play.state, card), Refusal):
        return shot
    warning = ""
    if shot.bystanders:
        risk = f"a {FISTS.kills_on} kills, and a {FISTS.pushes_on} pushes"
        warning = f"That would hit {_names(shot.bystanders)} too: {risk}."
    label = f"Attack {_names(shot.targets)}"
    return Option("attack", label, Action("attack", card), short="Attack", warning=warning)


@action("punch")
def may_punch(play: PlaguePlay, seat: int) -> Offer:
    """Worth asking only of one whose weapon cannot kill, or is too good to waste."""
    card = fights_as(play.state.active.weapon)
    if not (card.spins or card.once):
        return _NO_PUNCH
    if isinstance(shot := _aim(play.state, FISTS), Refusal):
        return shot
    return Option("punch", "Attack bare-handed", Action("attack", FISTS))


@may_attack.does
@may_punch.does
def _attack(play: PlaguePlay, seat: int, chosen: Action) -> Steps[None]:
    shot = _aim(play.state, chosen.what)
    assert isinstance(shot, Aim)
    yield from attack(play, play.state.active, chosen.what, shot)


def _names(figures: Iterable[Figure]) -> str:
    return listed(figure.name for figure in figures)


def chart(face: int, card: Card = FISTS) -> Outcome:
    """What one die does. Bare hands carry the plain chart."""
    if face >= card.kills_on:
        return "kill"
    if face >= card.pushes_on:
        return "push"
    return "fumble" if face == 1 else "miss"


def _roll(play: PlaguePlay, human: Human, card: Card) -> Steps[Blow]:
    """Spend 1 AP, and roll an attack."""
    play.state.spend(1)
    text = f"Roll {human.name}'s attack."
    if card is FISTS:
        dice = yield from play.pool(2, DICE["attack"], "attack.unarmed", human.seat, text)
        matched = dice[0] == dice[1] or dice == (FISTS.pushes_on, FISTS.kills_on)
        return Blow(dice, chart(dice[0]) if matched else "miss")
    face = yield from play.roll(DICE["attack"], "attack.chart", human.seat, text)
    outcome, weapon = chart(face, card), human.weapon
    if outcome == "fumble" and weapon and weapon.fumbles < card.spare:
        human.weapon, outcome = weapon._replace(fumbles=weapon.fumbles + 1), "miss"
    return Blow((face,), outcome)


def attack(play: PlaguePlay, human: Human, card: Card, shot: Aim) -> Steps[None]:
    blow = yield from _roll(play, human, card)
    _announce(play, human, card, shot, blow)
    if card.once:
        _lose_weapon(play, human, card)
    if blow.outcome == "fumble":
        yield from _fumble(play, human, card)
        return
    hits: list[tuple[Figure, Outcome]] = [(each, blow.outcome) for each in shot.targets]
    hits += [(each, chart(blow.dice[0])) for each in shot.bystanders]
    # Farthest first, so that a push doesn't stop at someone who is about to be pushed too.
    hits.sort(key=lambda hit: -shot.squares.index(hit[0].at))
    slain = []
    for figure, outcome in hits:
        if outcome == "push" and card.spins:
            yield from _spin(play, human, card, figure)
        elif outcome == "push":
            _push(play, figure, human.facing)
        elif outcome == "kill" and isinstance(figure, Human):
            yield from _kill_human(play, figure)
        elif outcome == "kill" and isinstance(figure, Zombie):
            play.state.zombies.remove(figure)
            slain.append(figure)
            text = f"{sentence(figure.name)} is destroyed {where(figure.at)}."
            play.tell("attack.kill", text, detail=Shown((figure.at,), upshot="kill"), beat=0.6)
    for zombie in slain:
        yield from _spoils(play, human, zombie)


@narration
def _announce(play: PlaguePlay, human: Human, card: Card, shot: Aim, blow: Blow) -> None:
    how = f"with the {human.weapon.name}" if human.weapon and card is not FISTS else "bare-handed"
    verdict = "Hit" if card.spins and blow.outcome == "push" else VERDICTS[blow.outcome]
    spared = ", as that fumble is ignored" if blow == Blow((1,), "miss") else ""
    also = [card.rule]
    if card.range > 1:
        also.append("attack.shotgun" if card.wide else "attack.firearm")
    elif human.pose in play.state.ways.faced:
        also.append("attack.opening")
    if shot.bystanders:
        also.append("attack.friendly")
    if any(isinstance(each, Human) for each in shot.targets):
        also.append("variant.aftermath-fights")
    marks = tuple(each.at for each in shot.targets)
    trail = human.at, marks[0]
    play.tell(
        "attack.chart",
        f"{human.name} attacks {_names(shot.targets)} {how}, and rolls "
        f"{listed(blow.dice)}: a {verdict.lower()}{spared}.",
        also=tuple(also),
        detail=Shown(marks, trail, blow.dice, verdict, outcome=blow.outcome, who=human.name),
    )


def _lose_weapon(play: PlaguePlay, human: Human, card: Card) -> None:
    human.weapon = None
    play.state.discard(card.id)
    play.tell(card.rule, f"The {card.name} is used up.", beat=0.6)


def _fumble(play: PlaguePlay, human: Human, card: Card) -> Steps[None]:
    if card.fumble == "infects":
        yield from resists(play, human, card.rule)
    elif card.fumble == "empties":
        yield from _run_empty(play, human, card)
    else:
        if card.fumble == "breaks":
            _lose_weapon(play, human, card)
        play.state.ap = 0
        play.tell("attack.fumble", f"Oops! {human.name}'s turn is over.")


def _run_empty(play: PlaguePlay, human: Human, card: Card) -> Steps[None]:
    if ammo := with_effect("reload", human.items):
        text = f"The fumble would empty the {card.name}. Cancel it with the {ammo.name}?"
        if (yield from offer_item(play, human, ammo, text, "Let it run empty")):
            play.tell(ammo.rule, f"{human.name} cancels the fumble with the {ammo.name}.")
            return
    assert human.weapon
    human.weapon = human.weapon._replace(fumbles=card.spare + 1)
    play.tell("attack.fumble", f"Click. {human.name}'s {card.name} is empty.")


def _push(play: PlaguePlay, figure: Figure, away: Facing) -> None:
    ways, figures = play.state.ways, play.state.figures()
    chain, who = [figure], sentence(figure.name)
    while (onward := ways.steps[chain[-1].at][away]) and isinstance(figures.get(onward), Zombie):
        chain.append(figures[onward])
    if onward is None or onward in figures:
        text = f"{who} cannot be pushed any further."
        play.tell("attack.push-blocked", text, detail=Shown((figure.at,)), beat=0.6)
        return
    trail = (*(each.at for each in chain), onward)
    for each, square in zip(chain, trail[1:], strict=True):
        each.at = square
    behind = f", and {len(chain) - 1} more behind" if chain[1:] else ""
    also = ("attack.friendly",) if isinstance(figure, Human) and not play.state.fighting else ()
    text = f"{who} is pushed back a square{behind}."
    play.tell("attack.push", text, also=also, detail=Shown(trail=trail), beat=0.6)


def _spin(play: PlaguePlay, human: Human, card: Card, figure: Figure) -> Steps[None]:
    text = f"Which way does {figure.name} face now?"
    figure.facing = yield from play.choose(human.seat, card.rule, text, _FACINGS)
    text = f"{sentence(figure.name)} reels round to face {COMPASS[figure.facing]}."
    play.tell(card.rule, text, detail=Shown((figure.at,)))


def _kill_human(play: PlaguePlay, victim: Human) -> Steps[None]:
    state = play.state
    rule = "variant.aftermath-fights" if state.fighting else "attack.friendly"
    text = f"{victim.name} is killed {where(victim.at)}."
    play.tell(rule, text, detail=Shown((victim.at,), upshot="death"), beat=1.5)
    state.discard_hand(victim)
    may_rise = state.aftermath and play.setup.options["rise"]
    if may_rise and (yield from infected(play, victim, "variant.aftermath")):
        turn(play, victim)
    else:
        state.kill(victim)


def _spoils(play: PlaguePlay, human: Human, zombie: Zombie) -> Steps[None]:
    if zombie.origin == "surprise":
        play.tell(rule_of("ambush"), f"That kill earns {human.name} a card.", beat=0.6)
        rummage = Rummage(play, human)
        yield from rummage.draw()
        rummage.finish()
    if zombie.was is not None and (fallen := play.state.humans[zombie.was]).cards:
        text = f"{human.name} takes {fallen.name}'s {listed(map(card_name, fallen.cards))}."
        weapon, human.items = fallen.weapon, human.items + fallen.items
        fallen.weapon, fallen.items = None, ()
        play.tell("attack.loot", text)
        if weapon:
            yield from take_weapon(play, human, weapon)
