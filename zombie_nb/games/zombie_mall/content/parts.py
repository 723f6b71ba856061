"""The scenarios, and the rules' texts."""

from collections import Counter
from dataclasses import dataclass
from typing import Any, NamedTuple

from zombie_nb.engine.chances import share
from zombie_nb.engine.rules import read_data, read_rules
from zombie_nb.engine.words import counted, listed, percent

from . import CONTENT, numbers
from .cards import BLAST, CHARACTERS, LOOT, title_of

_CURES = [card.title for card in LOOT.values() if card.cures]
_TABLES = read_data(__package__, "scenarios.toml")
#: How far from the others the last role of a scenario begins.
_APART = {id: each["apart"][-1] for id, each in _TABLES.items() if "apart" in each}
#: What the rules' texts, the primer and the guide may say, beside the content itself.
BLANKS = {
    "deck": sum(card.copies for card in CHARACTERS.values()),
    "draw": numbers.DRAW,
    "hand": numbers.HAND,
    "token_cost": numbers.TOKEN_COST,
    "shove_price": numbers.SHOVE_PRICE,
    "tether": numbers.TETHER,
    **{f"{id}.{end}": each.get(end) for id, each in _APART.items() for end in ("least", "most")},
    "manhunt.pair": _TABLES["manhunt"]["apart"][0]["most"],
    "blast": BLAST,
    "blast_needs": numbers.BLAST_NEEDS,
    "cure": f"the {listed(_CURES, 'or')}" if _CURES else "a cure, if the loot has one,",
    "come_back": percent(share(numbers.D10, lambda face: face >= numbers.RETURNS_ON)),
    "surge": (
        f"From round {numbers.SURGE_EVERY}, one more zombie spawns in every turn; from round "
        f"{2 * numbers.SURGE_EVERY}, two more; and so on. These always appear where the dice say, "
        "even if the others come in by the entrances."
        if numbers.SURGE_EVERY
        else "With this content, it doesn't: late rounds spawn no more zombies than early ones."
    ),
    "help": (
        f"Help comes {counted(numbers.HELP_TAKES, 'round')} later. From then on"
        if numbers.HELP_TAKES
        else "From then on"
    ),
    "labour": f"{numbers.LABOUR_ON} or less" if numbers.LABOUR_ON else "a 0",
    "move_die": numbers.called(numbers.MOVE_DIE),
    "fight_die": numbers.called(numbers.FIGHT_DIE),
    "spawn_die": numbers.called(numbers.SPAWN_DIE),
    "distance_die": numbers.called(numbers.DISTANCE_DIE),
    "horde_die": numbers.called(numbers.HORDE_DIE),
}
RULES = read_rules(__package__, CONTENT, **BLANKS)


class Role(NamedTuple):
    id: str
    aim: str
    cards: tuple[str, ...] = ()
    either: tuple[str, ...] = ()
    hunted: bool = False
    spare: bool = False
    starts_in: tuple[str, ...] = ()

    @property
    def faces(self) -> tuple[str, ...]:
        """The cards that it may bring. A pack can leave just one of `either`."""
        return self.cards or tuple(card for card in self.either if card in CHARACTERS)

    @property
    def title(self) -> str:
        return listed(map(title_of, self.faces), "or" if self.either else "and")


class Apart(NamedTuple):
    """How far one starts from the nearest of some others."""

    role: int
    others: tuple[int, ...]
    least: int = 0
    most: int | None = None


@dataclass(frozen=True)
class Scenario:
    rule: str
    goal: str
    pitch: str
    escapes: bool = False
    roles: tuple[Role, ...] = ()
    apart: tuple[Apart, ...] = ()
    tethers: tuple[tuple[int, int], ...] = ()

    @property
    def title(self) -> str:
        return RULES[self.rule].title

    @property
    def chase(self) -> bool:
        return any(role.hunted for role in self.roles)


def _tuples(table: dict[str, Any]) -> dict[str, Any]:
    return {key: tuple(each) if isinstance(each, list) else each for key, each in table.items()}


def _scenario(roles: Any = (), apart: Any = (), tethers: Any = (), **rest: Any) -> Scenario:
    return Scenario(
        roles=tuple(Role(**_tuples(role)) for role in roles),
        apart=tuple(Apart(**_tuples(each)) for each in apart),
        tethers=tuple((role, anchor) for role, anchor in tethers),
        **rest,
    )


def lacks(scenarios: list[Scenario]) -> tuple[str, ...]:
    """The cards, any of which would do, of which the deck has too few for these scenarios."""
    roles = [role for scenario in scenarios for role in scenario.roles]
    wants: Counter[tuple[str, ...]] = Counter((card,) for role in roles for card in role.cards)
    wants.update(role.either for role in roles if role.either)
    for cards in wants:
        needed = sum(count for each, count in wants.items() if set(each) <= set(cards))
        if needed > sum(CHARACTERS[card].copies for card in cards if card in CHARACTERS):
            return cards
    return ()


_PUBLISHED = {id: _scenario(**each) for id, each in _TABLES.items()}
#: Those that the deck has the cards for.
SCENARIOS = {id: each for id, each in _PUBLISHED.items() if not lacks([each])}
