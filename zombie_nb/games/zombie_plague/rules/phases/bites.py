"""Bites, infection and turning."""

from zombie_nb.engine.chances import D6
from zombie_nb.engine.play import Steps, narration
from zombie_nb.kit.grid.squares import turned

from ...content import DICE, NUMBERS
from ...content.cards import CARDS, Card, with_effect
from ...content.layout import CAR, CAR_DOORS
from ...content.whereabouts import where
from ...state import HUMAN_AP, NOWHERE, Human, PlaguePlay, Shown, Zombie
from ..moves import nearest_free
from .items import offer_item

BITES_ON = NUMBERS["bites_on"]
TURNS_ON = NUMBERS["turns_on"]


def _guards(human: Human) -> tuple[Card | None, Card | None]:
    """The best armour and the best shield that a human holds."""
    if not human.items:
        return None, None
    held = sorted((CARDS[id] for id in human.items), key=lambda card: card.amount)
    armour = next((card for card in reversed(held) if card.effect == "armour"), None)
    return armour, next((card for card in held if card.effect == "shield"), None)


def _snap(zombie: Zombie, human: Human, face: int) -> Shown:
    return Shown((zombie.at, human.at), (), (face,), "No bite", who=human.name)


@narration
def _tell_miss(play: PlaguePlay, zombie: Zombie, human: Human, face: int) -> None:
    text = f"Zombie {zombie.number} snaps at {human.name}, and misses with a {face}."
    play.tell("zombie.bite", text, detail=_snap(zombie, human, face), beat=0.6)


@narration
def _tell_bite(play: PlaguePlay, zombie: Zombie, human: Human, face: int) -> None:
    text = f"Zombie {zombie.number} bites {human.name} with a {face}."
    shown = _snap(zombie, human, face)._replace(verdict="A bite", outcome="bite", upshot="bite")
    play.tell("zombie.bite", text, detail=shown)


def _bite_lands(play: PlaguePlay, zombie: Zombie, human: Human, seat: int) -> Steps[bool]:
    """Roll a bite, and whatever the human's armour adds."""
    text = f"Roll the bite at {human.name}."
    face = yield from play.roll(DICE["bite"], "zombie.bite", seat, text)
    if face < BITES_ON:
        _tell_miss(play, zombie, human, face)
        return False
    armour, shield = _guards(human)
    if armour and face < armour.amount:
        who = f"Zombie {zombie.number}"
        text = f"{who} rolls a {face}, but cannot get through {human.name}'s {armour.name}."
        play.tell(armour.rule, text, detail=_snap(zombie, human, face))
        return False
    _tell_bite(play, zombie, human, face)
    if not shield or human.facing != turned(zombie.facing, 2):
        return True
    face = yield from play.roll(D6, shield.rule, human.seat, f"Roll for the {shield.name}.")
    verdict = "Blocked" if face >= shield.amount else "Not blocked"
    text = f"{human.name} rolls a {face} for the {shield.name}: {verdict.lower()}."
    play.tell(shield.rule, text, detail=Shown((zombie.at, human.at), (), (face,), verdict))
    return face < shield.amount


def bite(play: PlaguePlay, zombie: Zombie, human: Human, seat: int) -> Steps[None]:
    if not (yield from _bite_lands(play, zombie, human, seat)):
        return
    if pak := with_effect("cancel-bite", human.items):
        text = f"{human.name} is bitten. Cancel the bite with the {pak.name}?"
        if (yield from offer_item(play, human, pak, text, "Take the bite")):
            text = f"{human.name} cancels the bite with the {pak.name}."
            play.tell(pak.rule, text, detail=Shown((human.at,), card=pak.id, upshot="rescue"))
            return
    _fall_back(play, human, zombie)
    yield from _suffer_bite(play, human)


def _fall_back(play: PlaguePlay, human: Human, zombie: Zombie) -> None:
    state, start = play.state, human.at
    behind = state.ways.steps[start][zombie.facing]
    if behind is None or not state.is_free(behind):
        play.tell("zombie.bite-blocked", f"{human.name} has no room to fall back.", beat=0.5)
    else:
        human.at = behind
        shown = Shown(trail=(start, behind))
        play.tell("zombie.bite", f"{human.name} falls back a square.", detail=shown, beat=0.5)


def _suffer_bite(play: PlaguePlay, human: Human) -> Steps[None]:
    """The infection roll, and the wound for passing it."""
    if not (yield from resists(play, human, "zombie.infection")):
        return
    human.wounds += 1
    if human.wounds == HUMAN_AP:
        play.tell("zombie.infection", f"That wound takes {human.name}'s last AP.")
        turn(play, human)
    else:
        text = f"{human.name} is wounded, and has {human.full_ap} AP a turn from now on."
        play.tell("zombie.infection", text, detail=Shown((human.at,), upshot="wound"))


def resists(play: PlaguePlay, human: Human, rule: str, fails_on: int | None = None) -> Steps[bool]:
    """Roll for infection. One who fails turns, unless a First Aid Kit saves them."""
    if not (yield from infected(play, human, rule, fails_on)):
        return True
    if kit := with_effect("first-aid", human.items):
        play.state.use_up(human, kit.id)
        human.feverish = True
        text = f"The {kit.name} saves {human.name}, who must now roll at the start of every turn."
        play.tell(kit.rule, text, detail=Shown((human.at,), card=kit.id, upshot="rescue"))
    else:
        turn(play, human)
    return False


def infected(play: PlaguePlay, human: Human, rule: str, fails_on: int | None = None) -> Steps[bool]:
    """`fails_on` is for a roll with its own number, such as a fever's."""
    face = yield from play.roll(D6, rule, human.seat, f"Roll for {human.name}'s infection.")
    failed = face <= (fails_on or TURNS_ON)
    _tell_infection(play, human, rule, face, failed)
    return failed


@narration
def _tell_infection(play: PlaguePlay, human: Human, rule: str, face: int, failed: bool) -> None:
    text = f"{human.name} rolls a {face} for infection, and {'fails' if failed else 'resists'}."
    verdict = "Infected" if failed else "Resists"
    play.tell(rule, text, detail=Shown((human.at,), (), (face,), verdict, who=human.name))


def turn(play: PlaguePlay, human: Human) -> None:
    """The human becomes a zombie, which acts from the next zombie turn to begin."""
    state, at = play.state, human.at
    if at == CAR:
        doors = (nearest_free(state, door) for door, _ in CAR_DOORS.values())
        at = next(filter(None, doors), NOWHERE)
    if at == NOWHERE:
        state.kill(human)
        play.tell("win.car-swarm", f"{human.name} has no room to get up, and is dead.")
        return
    zombie = state.zombify(human, at)
    text = f"{human.name} becomes {zombie.name} {where(at)}."
    play.tell("zombie.turned", text, detail=Shown((at,), upshot="turning"), beat=1.5)
