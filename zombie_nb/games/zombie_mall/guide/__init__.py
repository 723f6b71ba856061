"""How to teach Zombie Mall."""

from collections.abc import Iterator

from zombie_nb.engine.setup import Setup
from zombie_nb.engine.words import listed
from zombie_nb.kit.box import Card
from zombie_nb.kit.guides.guide import Guide

from ..content import CONTENT
from ..content.cards import ARMS, CHARACTERS, LOOT
from ..content.numbers import SPAWNS
from ..content.parts import BLANKS, SCENARIOS
from . import basics, brawls, cards, cases, extras, quiz, stories
from .editor import EDITOR

# A pack may have removed the pistol or the wallet.
_BLANKS = BLANKS | {
    "most_spawns": SPAWNS + 1,
    "pistol_fails": listed(range(CONTENT.at("weapons.pistol.wears") or 0), "or"),
    "wallet_costs": -(CONTENT.at("loot.lost-wallet.points") or 0),
}


def _applies(rule: str, setup: Setup) -> bool:
    chosen = setup.options["scenario"]
    scenarios = [SCENARIOS[id] for id in chosen]
    if rule == "base.escape":
        return any(each.escapes for each in scenarios)
    if rule == "scenario.escaping":
        return any(each.escapes and each.roles for each in scenarios)
    if rule in ("scenario.mix", "scenario.casting", "scenario.lost"):
        return any(each.roles for each in scenarios)
    # A Terrorist, and so the bomb, can be drafted in any game.
    if rule.startswith("scenario.") and rule != "scenario.bomb":
        return any(rule.startswith(f"scenario.{id}") for id in chosen)
    if rule.startswith(("pvp.", "out.", "base.zombie-", "card.shove")):
        return setup.players > 1
    return True


def _cards(setup: Setup) -> Iterator[Card]:
    for id, card in CHARACTERS.items():
        traits = [f"{', '.join(card.traits)}."] if card.traits else []
        weapon = [f"{ARMS[id].title}: {ARMS[id].text}"] if id in ARMS else []
        known = [f"Published: {card.published}."] if card.published else []
        yield Card(card.title, " ".join([*traits, card.text, *weapon, *known]), card.source)
    for id, found in LOOT.items():
        if id != "radio" or _applies("base.escape", setup):
            yield Card(found.title, f"Loot, {found.kind}: {found.text}", found.source)


GUIDE = Guide(
    __package__,
    basics.script,
    cases.zombies,
    cases.characters,
    brawls.brawls,
    brawls.knock_outs,
    cases.the_end,
    stories.scenarios,
    quiz.quiz,
    extras.extras,
    cards.the_rest,
    fill=lambda text: CONTENT.fill(text, **_BLANKS),
    applies=_applies,
    cards=_cards,
    editor=EDITOR,
    modes={scenario.title: {"scenario": id} for id, scenario in SCENARIOS.items()},
)
