"""Trials on the board of Tiny Epic Zombies, and the further questions that its lessons ask."""

from collections.abc import Hashable, Iterable
from dataclasses import replace
from fractions import Fraction
from typing import Any

from zombie_nb.drawing.art import icon
from zombie_nb.drawing.palette import LIT, NIGHT, WHITE
from zombie_nb.drawing.scene import Scene
from zombie_nb.drawing.shapes import Group, Rect, Shape, Text
from zombie_nb.engine.chances import coin
from zombie_nb.engine.play import GameOver, Play, Steps
from zombie_nb.games.tiny_epic_zombies import BOX
from zombie_nb.games.tiny_epic_zombies.board import figures, icons
from zombie_nb.games.tiny_epic_zombies.board.layout import CARDS as STORE_CARDS
from zombie_nb.games.tiny_epic_zombies.content.parts import CARDS, FULL_AMMO, SYMBOLS
from zombie_nb.games.tiny_epic_zombies.content.plan import ENTRANCES, STORE_ROOMS
from zombie_nb.games.tiny_epic_zombies.odds.questions import MELEE, NOISY_TURNS, Trial
from zombie_nb.games.tiny_epic_zombies.rules.details import Here, Moved
from zombie_nb.games.tiny_epic_zombies.rules.phases.fighting import shoot, strike
from zombie_nb.games.tiny_epic_zombies.rules.phases.harm import fatal
from zombie_nb.games.tiny_epic_zombies.rules.phases.opening import unbox
from zombie_nb.games.tiny_epic_zombies.rules.phases.search import turn_up
from zombie_nb.games.tiny_epic_zombies.state import Mall, State
from zombie_nb.kit.box import Moment
from zombie_nb.probability.questions import Question, Signal
from zombie_nb.teaching.charts import HEIGHT
from zombie_nb.teaching.lessons.staging import TRAY, Frame, Stage, close_up, dice, gauge, heading

#: How many zombies are in the way, and how many cards bear each symbol.
KILLS, EACH = 8, 6

_SETUP = BOX.prepare(2, 1, None, "auto", {"mode": "coop"})


def _alone() -> State:
    game = unbox("coop", 2)
    del game.mall.humans[1:]
    return game


def _board(frame: Frame, tray: Iterable[Shape]) -> Scene:
    scene = BOX.scene(Moment(BOX.view(frame.state.game, _SETUP, None), frame.event, riddle=True))
    right = max(card.x + card.w for card in STORE_CARDS)
    zoom = min(TRAY / (right + 4), HEIGHT / scene.height)
    cover = Rect((right + 4) * zoom, 0, TRAY - (right + 4) * zoom, HEIGHT, NIGHT)
    return close_up(scene, 0, 0, zoom, (cover, *tray))


def _route(mall: Mall, rooms: tuple[int, ...]) -> tuple[int, ...]:
    """A walk through the stores, with a room for each zombie, that never doubles back."""
    if len(rooms) > KILLS:
        return rooms
    onward = (room for room in mall.plan.exits[rooms[-1]] if room in STORE_ROOMS)
    walks = (_route(mall, (*rooms, room)) for room in sorted(onward) if room not in rooms)
    return next(filter(None, walks), ())


def _gauntlet() -> Trial:
    game = _alone()
    game.mall.active.room, *ahead = _route(game.mall, (ENTRANCES[0],))
    game.mall.zombies = set(ahead)
    return Trial(game)


def _fight_on(play: Play[Trial]) -> Steps[Hashable]:
    trial, mall = play.state, play.state.game.mall
    trial.count += 1
    mall.active.room = _route(mall, (ENTRANCES[0],))[trial.count]
    yield from strike(Play(trial.game, play.setup, play.listener), mall.active)
    return fatal(mall.active) or (Signal.AGAIN if mall.zombies else False)


def _draw_gauntlet(frame: Frame) -> Scene:
    def die(x: float, y: float, face: str, size: float) -> Shape:
        return Group((figures.melee_die(face, 0, 0),), x, y, size / 40)

    human = frame.state.game.mall.active
    wounds, ammo = gauge(50, "Wounds", human.wounds, FULL_AMMO), ("Ammo", human.ammo, FULL_AMMO)
    return _board(frame, (*wounds, *gauge(160, *ammo), *dice(280, frame.rolls, die)))


MELEE_STAGE = Stage(
    Question("melee", "Hand to hand", (), _gauntlet, _fight_on, setup=_SETUP),
    _draw_gauntlet,
    f"Red stands in a corner store of the mall. {KILLS} zombies fill the rooms ahead.",
    lambda eaten: "Red is eaten." if eaten else "Red comes through alive.",
)


def _wounds(play: Play[Trial], **setting: Any) -> Steps[Hashable]:
    ended = yield from MELEE.step(play, **setting)
    human = play.state.game.mall.active
    return ended if ended is Signal.AGAIN else min(human.wounds, human.ammo)


def _shots(play: Play[Trial], kills: int, **_: Any) -> Steps[bool]:
    game, mall = play.state.game, play.state.game.mall
    mall.survivors, target = 0, mall.plan.adjacent[mall.active.room][0]
    try:
        for _shot in range(kills):
            mall.zombies.add(target)
            yield from shoot(Play(game, play.setup), mall.active, target)
    except GameOver:  # with no survivor to step in, being eaten ends the game
        return True
    return False


WOUNDS = replace(MELEE, name="wounds", title="Wounds from melee attacks", step=_wounds)
SHOTS = replace(MELEE, name="shots", title="Eaten alive in a run of shots", step=_shots)


def _even_deck() -> Trial:
    game, dealt = _alone(), NOISY_TURNS.start(each=EACH, counting=True).game
    game.search, game.items = dealt.search, dealt.items
    return Trial(game)


def _left(game: State) -> dict[str, int]:
    return {CARDS[card].symbol: count for card, count in game.search.known.items()}


def _count_cards(play: Play[Trial]) -> Steps[Hashable]:
    trial, mall = play.state, play.state.game.mall
    human, left = mall.active, _left(trial.game)
    rarest = min(left, key=left.__getitem__)
    start, human.room = human.room, ENTRANCES[mall.plan.stores_with(rarest)[0]]
    if start != human.room:
        text = f"No symbol is rarer than the {rarest}, so Red goes to a {rarest} store."
        play.tell("turn.moves", text, detail=Moved(0, start, human.room))
    found = yield from turn_up(Play(trial.game, play.setup), human)
    trial.count += found.noise
    word = "NOISE" if found.noise else "quiet"
    text = f"Red is in a {rarest} store, and the card is a {CARDS[found.card].symbol}: "
    play.tell(
        "noise.check", f"{text}{word.lower()}.", detail=Here(human.room, word, not found.noise)
    )
    return Signal.AGAIN if trial.game.search else trial.count


def symbol(name: str, x: float, y: float, size: float) -> Shape:
    return icon(icons.SYMBOLS[name], x, y, size)


def _draw_deck(frame: Frame) -> Scene:
    tray = [heading(44, f"Noisy turns: {frame.state.count}", LIT), heading(120, "Cards left")]
    for row, (name, left) in enumerate(_left(frame.state.game).items()):
        y = 190 + 96 * row
        tray += symbol(name, TRAY + 50, y, 48), Text(TRAY + 50, y + 38, name, 20, WHITE)
        colour = icons.SYMBOL_COLOURS[name]
        tray += (Rect(TRAY + 92 + 26 * n, y - 18, 22, 36, colour, radius=4) for n in range(left))
        tray.append(Text(TRAY + 274, y, str(left), 28, WHITE, bold=True))
    return _board(frame, tray)


NOISE_STAGE = Stage(
    Question("noise", "A whole deck", (), _even_deck, _count_cards, setup=_SETUP),
    _draw_deck,
    f"Red is in the middle of the mall. Each store bears one of {len(SYMBOLS)} symbols.",
    lambda noisy: f"The deck is used up. Noisy turns: {noisy}.",
)


def _one_turn(play: Play[Trial], **setting: Any) -> Steps[Hashable]:
    """Stops at a turn picked at random, so that one solution gives the chance on every turn."""
    left = len(play.state.game.search)
    yield from NOISY_TURNS.step(play, **setting)
    noise, play.state.count = bool(play.state.count), 0
    stops = yield from play.roll(coin(Fraction(1, left)), "search.reveal", 0, "This turn?")
    return (left, noise) if stops else Signal.AGAIN


#: Its outcomes are the cards left before the turn, and whether the turn was noisy.
NOISE_BY_TURN = replace(NOISY_TURNS, name="by-turn", title="Noise on each turn", step=_one_turn)
