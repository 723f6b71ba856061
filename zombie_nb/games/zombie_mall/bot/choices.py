"""The sensible bot's answer to each question."""

from collections.abc import Callable
from fractions import Fraction
from typing import Any

from zombie_nb.engine.bots import Advice
from zombie_nb.engine.prompts import Option, Prompt
from zombie_nb.engine.streams import Stream
from zombie_nb.engine.words import percent
from zombie_nb.kit.grid.squares import Square

from ..content.cards import ARMS, Perks, perks_of
from ..odds.fights import clash_odds, fight_chance, kill_chance
from ..rules.combat import bonuses_in
from ..rules.details import Strides, total
from ..rules.pvp import last_legs
from ..state import Fight, Mall
from ..view import View
from . import moving
from .aims import ARRIVAL, aim_of, hunting, partners

#: What one of each perk is worth in a hand. Staying alive counts for more than points.
_PERKS = Perks(
    move=2, fight=4, aim=1, recover=1, horde=-1, loot=2, bandages=4, adrenaline=1,
    most_adrenaline=1, wary=1, rally=1, nimble=1, careful=2, expecting=-4, per_kill=1, per_loot=1,
    multiplier=1,
)  # fmt: skip
#: Run from a fight that is at least this likely to end in a bite.
TOO_RISKY = 0.08


def advise(view: View, prompt: Prompt[Any], luck: Stream) -> Advice:
    if prompt.rule in ("base.zombies", "base.zombie-players"):
        return _zombies(view, prompt)
    return _BY_VERB.get(prompt.options[0].id.partition(":")[0], _move)(view, prompt)


def _hand_worth(cards: tuple[str, ...]) -> float:
    weapons = [ARMS[card] for card in cards if card in ARMS]
    armed = 3 * max((each.bonus for each in weapons), default=0) + len(weapons)
    return armed + sum(a * b for a, b in zip(perks_of(cards), _PERKS, strict=True))


def _cast(view: View, prompt: Prompt[Any]) -> Advice:
    role = view.mall.plots[view.mall.casting].role_of(prompt.seat)
    best = next(option for option in prompt.options if option.value == role)
    return Advice(best, f"{best.label}: any will do, and this shares the roles out most easily.")


def _role(view: View, prompt: Prompt[Any]) -> Advice:
    best = max(prompt.options, key=lambda option: _hand_worth((option.value,)))
    return Advice(best, f"Be the {best.label}, who is the better equipped.")


def _draft(view: View, prompt: Prompt[Any]) -> Advice:
    given, last = view.mall.player.cards, prompt.options[-1]
    keeps = [option for option in prompt.options if option.id != "redraw"]
    best = max(keeps, key=lambda option: _hand_worth(given + option.value[1]))
    if last.id == "redraw" and _hand_worth(given + best.value[1]) < _hand_worth(given):
        return Advice(last, "Start again: these cards would do you more harm than good.")
    return Advice(best, f"{best.label}: that does most to keep you alive.")


def _place(view: View, prompt: Prompt[Any]) -> Advice:
    mall = view.mall
    if mall.players[prompt.seat].fate == "zombie":
        return _hunt(view, prompt)
    aim = aim_of(view, prompt.seat)
    best = max(prompt.options, key=lambda o: aim.worth(o.value) - 2 * len(mall.beside(o.value)))
    return Advice(best, f"Choose {best.label}, {aim.why}.")


def _engage(view: View, prompt: Prompt[Any]) -> Advice:
    mall, seat, player = view.mall, prompt.seat, view.mall.players[prompt.seat]
    fights = [option for option in prompt.options if isinstance(option.value, Fight)]
    best = max(fights, key=lambda option: total(bonuses_in(mall, option.value)))

    def stand() -> str:
        kill = percent(fight_chance(mall, best.value))
        return f"{best.label}: with your bandages you win {kill} of the time."

    def danger() -> str:
        return f"a fight ends in a bite {percent(1 - fight_chance(mall, best.value))} of the time"

    if len(fights) == len(prompt.options):
        return Advice(best, stand)
    risky = _risky(mall, best.value, zombies=len({option.value.zombie for option in fights}))
    if risky or player.perks.per_flight or (moving.luring(mall, seat) and player.adrenaline > 2):
        aim = aim_of(view, seat)
        runs = [o for o in prompt.options if o.id.startswith("flee") and not o.warning]
        if clear := [option for option in runs if not mall.beside(option.value)]:
            run = max(clear, key=lambda option: aim.worth(option.value))
            return Advice(run, lambda: f"{run.label}: {danger() if risky else 'it suits you'}.")
        friends = [mall.players[each].at for each in partners(mall, seat)]
        for option in prompt.options if risky else ():
            if isinstance(option.value, Strides) and option.value.strides[0][1] not in friends:
                return Advice(option, f"{option.label}: better them than you.")
    return Advice(best, stand)


def _risky(mall: Mall, fight: Fight, zombies: int) -> bool:
    """Odds that allow for the weapon breaking are dear, and only needed in a close case."""

    def risky(kill: Fraction) -> bool:
        return 1 - float(kill) ** zombies >= TOO_RISKY

    def throughout(weapon: str) -> Fraction:
        bonuses = bonuses_in(mall, Fight(fight.seat, fight.zombie, weapon))
        return kill_chance(total(bonuses), mall.players[fight.seat].bandages)

    armed = risky(throughout(fight.weapon))
    if not fight.weapon or armed == risky(throughout("")):
        return armed
    return risky(fight_chance(mall, fight))


def _defend(view: View, prompt: Prompt[Any]) -> Advice:
    mall, seat, (stand, *runs) = view.mall, prompt.seat, prompt.options
    player, aim = mall.players[seat], aim_of(view, seat)
    run = max(runs, key=lambda o: aim.worth(o.value) - ARRIVAL * len(mall.beside(o.value)))
    risk = percent(clash_odds(stand.value)["attacker"])
    if last_legs(player):
        return Advice(run, f"{run.label}: the roll is {risk} to kill you.")
    if player.at == mall.player.at and not hunting(mall, seat):
        return Advice(run, f"{run.label}: in this space you could be arrested.")
    return Advice(stand, f"{stand.label}: you risk only a bandage, {risk} of the time.")


def _after_a_loss(view: View, prompt: Prompt[Any]) -> Advice:
    return Advice(prompt.options[0], f"{prompt.options[0].label}: a bite may be the end of you.")


def _retreat(view: View, prompt: Prompt[Any]) -> Advice:
    return Advice(prompt.options[0], "Either space is as far from you, so take the first.")


def _nearest_human(mall: Mall, at: Square) -> int:
    return min((mall.plan.steps(human)[at] for human in mall.humans().values()), default=0)


def _hunt(view: View, prompt: Prompt[Any]) -> Advice:
    mall = view.mall

    def distance(option: Option[Square | None]) -> int:
        return _nearest_human(mall, option.value or mall.player.space)

    best = min(prompt.options, key=distance)
    return Advice(best, f"{best.label}: that is nearest to the living.")


def _zombies(view: View, prompt: Prompt[Any]) -> Advice:
    if prompt.rule == "base.zombies":
        return Advice(prompt.options[0], "Accept the suggestion: it suits your side best.")
    best = min(prompt.options[1:], key=lambda option: _nearest_human(view.mall, option.value[1]))
    return Advice(best, f"Move {best.label}: that is nearest to the living.")


def _move(view: View, prompt: Prompt[Any]) -> Advice:
    mall = view.mall
    if prompt.rule == "base.move":
        return moving.move(view, prompt)
    if prompt.rule != "base.zombie-turn":
        plain = Advice(prompt.options[0], "An attack isn't worth the adrenaline now.")
        return moving.on_the_spot(view, prompt) or plain
    if prompt.options[0].id == "stop":
        return _hunt(view, prompt)
    weakest = min(prompt.options, key=lambda option: mall.players[option.value].bandages)
    return Advice(weakest, f"{weakest.label}, who has the fewest bandages.")


#: By the verb of a prompt's first option. Anything else is part of a move.
_BY_VERB: dict[str, Callable[[View, Prompt[Any]], Advice]] = {
    "cast": _cast,
    "role": _role,
    "keep": _draft,
    "refill": _draft,
    "swap": _draft,
    "start": _place,
    "return": _place,
    "fight": _engage,
    "stand": _defend,
    "bandage": _after_a_loss,
    "antidote": _after_a_loss,
    "retreat": _retreat,
}
