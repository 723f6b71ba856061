"""Phase C: zombies approach."""

from zombie_nb.engine.chances import D6
from zombie_nb.engine.play import Steps
from zombie_nb.engine.prompts import PASS, Option
from zombie_nb.engine.words import listed

from ...content import CONTENT
from ...content.parts import ARRIVAL_DICE, CARDS
from ...state import MallPlay
from ..cards import announce, spend

CAMERA = Option(
    "play:camera", "Play Security Camera", "camera", note=CARDS["camera"].text, secret=True
)
_ROLLED = CONTENT.fill(
    "{numbers.arrival_dice:Word die is/dice are} rolled under the cover: more zombies are coming."
)


def approach(play: MallPlay) -> Steps[None]:
    mall, hands = play.state.mall, play.state.hands
    mall.shown = ()
    play.tell("arrival.roll", _ROLLED)
    if mall.elected:
        play.tell("arrival.peek", f"Chief {play.names[mall.chief]} looks at the dice.", beat=0.7)
        yield from _look(play, mall.chief, "arrival.peek")
    else:
        play.tell("arrival.peek", "No Chief was elected, so nobody gets a free look.", beat=0.7)

    lap = [seat for seat in mall.lap() if hands[seat] and not mall.players[seat].looked]
    for index, seat in enumerate(lap):
        options = [PASS, CAMERA] if "camera" in hands[seat] else [PASS]
        camera = yield from play.choose(
            seat,
            "card.camera",
            "The dice say where zombies are heading. Play a Security Camera to see them?",
            options,
            always=True,
            lap=tuple(lap[index:]),
            idle=len(options) == 1,
        )
        if camera:
            spend(play, seat, camera)
            announce(play, seat, camera, "they look at the dice")
            yield from _look(play, seat, "card.camera")
    mall.begin("destinations")


def uncover(
    play: MallPlay, seat: int, *, secret: bool, count: int = ARRIVAL_DICE
) -> Steps[tuple[int, ...]]:
    """The dice under the cover, rolled now if nobody has looked yet."""
    if play.state.dice is None:
        ask = "What is under the cover?"
        play.state.dice = yield from play.pool(count, D6, "arrival.roll", seat, ask, secret=secret)
    return play.state.dice


def _look(play: MallPlay, seat: int, rule: str) -> Steps[None]:
    dice = yield from uncover(play, seat, secret=True)
    play.state.mall.players[seat].looked = True
    play.tell(rule, f"Only you see the dice: {listed(dice)}.", to=(seat,), beat=1.5)
