"""Labour and birth, in Push or in any game with a Pregnant player."""

from zombie_nb.engine.play import Steps

from ..content.numbers import BIRTH_ON, COACH_BIRTH_ON, D10, LABOUR_ON, PUSH_STARTS_ON_TURN
from ..state import MallPlay
from . import scenarios
from .details import Rolled


def begin(play: MallPlay) -> Steps[None]:
    mall, seat = play.state.mall, play.state.mall.active
    player, who = mall.player, play.names[seat]
    if player.baby:
        return
    if mall.part_in("push", seat):
        if player.turns >= PUSH_STARTS_ON_TURN:
            player.baby = "labour"
            play.tell("scenario.push", f"{who} goes into labour.", also=("card.labour",), beat=1.5)
        return
    die = yield from play.roll(D10, "card.labour", seat, "Roll a d10: is the baby coming?")
    if die <= LABOUR_ON:
        player.baby = "labour"
    result = "goes into labour" if player.baby else "is not in labour yet"
    purpose = f"Labour starts on {LABOUR_ON}{' or less' if LABOUR_ON else ''}"
    shown = Rolled(purpose, D10.size, die, f"{who} {result}")
    text = f"{who} rolls {die}, and {result}."
    play.tell("card.labour", text, detail=shown, beat=1.5 if player.baby else 0.4)


def deliver(play: MallPlay) -> Steps[None]:
    """The active player's roll for the baby, as its mother or as a coach beside her."""
    mall, seat = play.state.mall, play.state.mall.active
    player, who = mall.player, play.names[seat]
    for mother, other in enumerate(mall.players):
        if other.baby != "labour" or other.fate != "human" or not other.at:
            continue
        near = player.space in mall.plan.around[other.at]
        coaching = player.perks.coach and near and not player.knocked_out
        if not coaching and mother != seat:
            continue
        needs = COACH_BIRTH_ON if coaching else BIRTH_ON
        die = yield from play.roll(D10, "card.labour", seat, "Roll a d10 to deliver the baby.")
        if born := die >= needs:
            other.baby = "born"
        result = "The baby is born!" if born else "No baby yet."
        shown = Rolled(f"{who} needs {needs} for the baby", D10.size, die, result, success=born)
        play.tell("card.labour", f"{who} rolls {die}, needing {needs}. {result}", detail=shown)
        if born:
            scenarios.after_birth(play, mother)
