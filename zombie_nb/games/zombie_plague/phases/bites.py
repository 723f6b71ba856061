"""Bites, infection and turning."""

from zombie_nb.engine.chances import D6
from zombie_nb.engine.play import Steps
from zombie_nb.engine.prompts import Option
from zombie_nb.engine.words import sentence
from zombie_nb.grid.squares import turned

from ..layout import CAR, CAR_DOORS
from ..moves import nearest_free
from ..state import HUMAN_AP, NOWHERE, Human, PlaguePlay, Shown, Zombie

ARMOUR = ("chainmail", "riot-shield")
BITES_ON = 5
BITES_MAIL_ON = 6
SHIELDS_ON = 3
TURNS_ON = 1

_MED_PAK = (Option("use:med-pak", "Use the Med Pak", True), Option("keep", "Take the bite", False))


def bite_lands(play: PlaguePlay, zombie: Zombie, human: Human, seat: int) -> Steps[bool]:
    """Roll a bite, and whatever the human's armour adds."""
    face = yield from play.roll(D6, "zombie.bite", seat, f"Roll the bite at {human.name}.")
    if face < BITES_ON and not play.listener:
        return False
    who, marks = sentence(zombie.name), (zombie.at, human.at)
    if face < BITES_ON:
        text = f"{who} snaps at {human.name}, and misses with a {face}."
        play.tell("zombie.bite", text, detail=Shown(marks, (), (face,), "No bite"), beat=0.6)
        return False
    if face < BITES_MAIL_ON and "chainmail" in human.items:
        text = f"{who} rolls a {face}, but cannot get through {human.name}'s Chainmail Suit."
        play.tell("card.chainmail", text, detail=Shown(marks, (), (face,), "No bite"))
        return False
    text = f"{who} bites {human.name} with a {face}."
    play.tell("zombie.bite", text, detail=Shown(marks, (), (face,), "Bitten"))
    if "riot-shield" not in human.items or human.facing != turned(zombie.facing, 2):
        return True
    face = yield from play.roll(D6, "card.riot-shield", human.seat, "Roll for the Riot Shield.")
    verdict = "Blocked" if face >= SHIELDS_ON else "Not blocked"
    text = f"{human.name} rolls a {face} for the Riot Shield: {verdict.lower()}."
    play.tell("card.riot-shield", text, detail=Shown(marks, (), (face,), verdict))
    return face < SHIELDS_ON


def bite(play: PlaguePlay, zombie: Zombie, human: Human, seat: int) -> Steps[None]:
    if not (yield from bite_lands(play, zombie, human, seat)):
        return
    if "med-pak" in human.items:
        text = f"{human.name} is bitten. Cancel the bite with the Med Pak?"
        if (yield from play.choose(human.seat, "card.med-pak", text, _MED_PAK)):
            play.state.use_up(human, "med-pak")
            text = f"{human.name} cancels the bite with a Med Pak."
            play.tell("card.med-pak", text, detail=Shown((human.at,), card="med-pak"))
            return
    _fall_back(play, human, zombie)
    yield from suffer_bite(play, human)


def _fall_back(play: PlaguePlay, human: Human, zombie: Zombie) -> None:
    state, start = play.state, human.at
    behind = state.ways.steps[start][zombie.facing]
    if behind is None or behind in state.figures():
        play.tell("zombie.bite-blocked", f"{human.name} has no room to fall back.", beat=0.5)
    else:
        human.at = behind
        shown = Shown(trail=(start, behind))
        play.tell("zombie.bite", f"{human.name} falls back a square.", detail=shown, beat=0.5)


def suffer_bite(play: PlaguePlay, human: Human) -> Steps[None]:
    """The infection roll, and the wound for passing it."""
    if not (yield from resists(play, human, "zombie.infection")):
        return
    human.wounds += 1
    if human.wounds == HUMAN_AP:
        play.tell("zombie.infection", f"That is {human.name}'s fourth wound.")
        turn(play, human)
    else:
        text = f"{human.name} is wounded, and has {HUMAN_AP - human.wounds} AP a turn from now on."
        play.tell("zombie.infection", text, detail=Shown((human.at,)))


def resists(play: PlaguePlay, human: Human, rule: str) -> Steps[bool]:
    """Roll for infection. One who fails turns, unless a First Aid Kit saves them."""
    if not (yield from infected(play, human, rule)):
        return True
    if "first-aid-kit" in human.items:
        play.state.use_up(human, "first-aid-kit")
        human.feverish = True
        text = f"A First Aid Kit saves {human.name}, who must now roll at the start of every turn."
        play.tell("card.first-aid-kit", text, detail=Shown((human.at,), card="first-aid-kit"))
    else:
        turn(play, human)
    return False


def infected(play: PlaguePlay, human: Human, rule: str) -> Steps[bool]:
    face = yield from play.roll(D6, rule, human.seat, f"Roll for {human.name}'s infection.")
    failed = face <= TURNS_ON
    text = f"{human.name} rolls a {face} for infection, and {'fails' if failed else 'resists'}."
    play.tell(
        rule, text, detail=Shown((human.at,), (), (face,), "Infected" if failed else "Resists")
    )
    return failed


def turn(play: PlaguePlay, human: Human) -> None:
    """The human becomes a zombie, which acts from the next zombie turn to begin."""
    state, at = play.state, human.at
    if at == CAR:
        doors = (nearest_free(state, door) for door, _ in CAR_DOORS.values())
        at = next(filter(None, doors))
    human.fate, human.at = "turned", NOWHERE
    zombie = state.add_zombie((at, human.facing))
    zombie.origin, zombie.was = "turned", next(n for n, h in enumerate(state.humans) if h is human)
    text = f"{human.name} turns, and is now {zombie.name}."
    play.tell("zombie.turned", text, detail=Shown((at,)), beat=1.5)
