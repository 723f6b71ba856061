"""The track of wounds and ammo, being eaten, and the barricade."""

from collections.abc import Iterable

from zombie_nb.engine.play import Steps
from zombie_nb.engine.words import counted, listed

from ...content.parts import (
    BARRICADE,
    FULL_AMMO,
    LARGEST_HORDE,
    PLAYER_CARDS,
    STRONGEST_BARRICADE,
    card_name,
)
from ...content.plan import CENTRE, COURTYARD
from ...state import Human, TinyPlay, Token, Zombie, who
from .. import hooks
from ..details import Breach, Eaten, Flow, Here, Hurt
from .asking import own_store
from .ending import check_survivors, zombies_win


def fatal(human: Human, loss: int = 0) -> bool:
    """Whether the markers meet after so many more wounds, or so much less ammo."""
    return loss >= human.margin


def wound(
    play: TinyPlay, human: Human, wounds: int, cause: str, *rules: str, face: str = ""
) -> Steps[None]:
    human.wounds += wounds
    text = f"{cause}: {who(play, human)} takes {counted(wounds, 'wound')}."
    play.tell(rules[0], text, also=rules[1:], detail=Hurt(human.room, human.number, wounds, face))
    yield from check_track(play, human)


def lose_ammo(play: TinyPlay, human: Human, ammo: int, cause: str, *rules: str) -> Steps[None]:
    lost = min(ammo, human.ammo)
    human.ammo -= lost
    text = f"{cause}: {who(play, human)} loses {lost} ammo."
    play.tell(rules[0], text, also=rules[1:], detail=Here(human.room, f"-{lost} ammo", False))
    yield from check_track(play, human)


def heal(play: TinyPlay, human: Human, wounds: int, cause: str, *rules: str) -> None:
    wounds, causes = hooks.HEALING.apply(play.state.mall, human, wounds, human.room)
    healed = min(wounds, human.wounds)
    human.wounds -= healed
    if healed < wounds:
        causes += ("track.limits",)
    text = f"{cause}: {who(play, human)} heals {counted(healed, 'wound')}."
    detail = Here(human.room, f"heals {healed}")
    play.tell(rules[0], text, also=rules[1:] + causes, detail=detail, beat=0.7)


def gain_ammo(play: TinyPlay, human: Human, ammo: int, cause: str, *rules: str) -> None:
    ammo, causes = hooks.AMMO_GAIN.apply(play.state.mall, human, ammo, human.room)
    gained = min(ammo, FULL_AMMO - human.ammo)
    human.ammo += gained
    if gained < ammo:
        causes += ("track.limits",)
    text = f"{cause}: {who(play, human)} gains {gained or 'no'} ammo."
    detail = Here(human.room, f"+{gained} ammo")
    play.tell(rules[0], text, also=rules[1:] + causes, detail=detail, beat=0.7)


def check_track(play: TinyPlay, human: Human) -> Steps[None]:
    if not fatal(human):
        return
    mall, name = play.state.mall, who(play, human)
    text = f"{name}'s wounds and ammo meet. {name} is eaten alive!"
    play.tell("track.meet", text, detail=Eaten(human.room, human.number), beat=2)
    if not mall.spare_lives(human):
        cause = f"{name} was eaten, with no survivor to step in."
        zombies_win(play, "eaten", cause, "eaten.survivor", "end.last-turns")
    yield from _drop_everything(play, human)
    yield from _replace(play, human)
    if mall.stage == "moves" and human is mall.active:
        mall.turn.over = True
        play.tell("eaten.turn", "That ends this turn's moves.", also=("eaten.details",), beat=0.5)
    check_survivors(play)
    yield from hooks.REPLACED.fire(play, human, human.room)


def _drop_everything(play: TinyPlay, human: Human) -> Steps[None]:
    mall = play.state.mall
    human.supplies = ()
    for quest in mall.quests:
        quest.tokens = tuple(
            Token(token.kind, human.room) if token.holder == human.number else token
            for token in quest.tokens
        )
    if cards := human.cards:
        store = yield from own_store(play, human, "eaten.courtyard", "Where do your cards fall?")
        mall.waiting[store] += cards
        human.cards = ()
        text = f"Left at {mall.plan.store_name(store)}: {listed(map(card_name, cards))}."
        play.tell("eaten.drop", text, also=("eaten.courtyard",) if human.store == COURTYARD else ())


def _replace(play: TinyPlay, human: Human) -> Steps[None]:
    mall, old = play.state.mall, human.role
    role = yield from draw_role(play, "eaten.survivor", human.seat)
    human.role, human.room, human.wounds, human.ammo = role, CENTRE, 0, FULL_AMMO
    if mall.competitive:
        human.survivors -= 1
    else:
        mall.survivors -= 1
    play.tell(
        "competitive.eaten" if mall.competitive else "eaten.survivor",
        f"A survivor steps in: {play.names[human.seat]} now plays the {PLAYER_CARDS[role].name}.",
        also=("eaten.details",),
        detail=Here(CENTRE, PLAYER_CARDS[role].name),
    )
    if mall.zombie_seat is not None and len(mall.horde) < LARGEST_HORDE:
        mall.horde += (Zombie(old),)
        risen = PLAYER_CARDS[old].zombie
        play.tell("eaten.horde", f"The {risen.name} joins the horde. {risen.text}", beat=2)


def draw_role(play: TinyPlay, rule: str, seat: int) -> Steps[str]:
    ask = "Which player card was drawn?"
    return play.draw(play.state.roles, rule, seat, ask, label=lambda id: PLAYER_CARDS[id].name)


def healthiest(humans: Iterable[Human]) -> list[Human]:
    """Those with the fewest wounds, and of them those with the most ammo."""
    ranked = [((human.wounds, -human.ammo), human) for human in humans]
    best = min(rank for rank, _ in ranked)
    return [human for rank, human in ranked if rank == best]


def hit_barricade(play: TinyPlay, cause: str, *rules: str, stores: tuple[int, ...] = ()) -> None:
    mall = play.state.mall
    mall.barricade -= 1
    text = f"{cause}: the barricade drops to {mall.barricade}."
    play.tell(rules[0], text, also=(*rules[1:], "spawn.barricade"), detail=Flow(stores, None))
    if mall.barricade <= 0:
        _breach(play)


def _breach(play: TinyPlay) -> None:
    mall = play.state.mall
    rules: tuple[str, ...]
    if mall.competitive:
        first = mall.playing + 1
        soonest = mall.humans[first:] + mall.humans[:first]
        loser = healthiest(human for human in soonest if human.survivors)[0]
        loser.survivors -= 1
        lost, rules = f"{who(play, loser)}'s", ("competitive.breach", "competitive.details")
    elif mall.survivors:
        mall.survivors -= 1
        lost, rules = "a", ("spawn.barricade",)
    else:
        cause = "The barricade fell, with no survivor behind it."
        zombies_win(play, "barricade", cause, "spawn.barricade", "end.last-turns")
    mall.barricade = BARRICADE
    text = f"The zombies break through and take {lost} survivor!"
    text += f" The barricade is rebuilt to {BARRICADE}."
    play.tell(rules[0], text, also=rules[1:], detail=Breach(CENTRE), beat=2)
    check_survivors(play)


def repair(play: TinyPlay, human: Human, amount: int, cause: str, *rules: str) -> Steps[None]:
    mall, before = play.state.mall, play.state.mall.barricade
    amount, causes = hooks.REPAIR.apply(mall, human, amount, human.room)
    mall.barricade = min(before + amount, STRONGEST_BARRICADE)
    verb = "rises to" if mall.barricade > before else "stays at"
    text = f"{cause}: the barricade {verb} {mall.barricade}."
    detail = Here(CENTRE, f"barricade {mall.barricade}")
    play.tell(rules[0], text, also=(*rules[1:], *causes), detail=detail)
    if mall.barricade > before:
        for each in mall.humans:
            yield from hooks.REPAIRED.fire(play, each, each.room)
