"""What a pack for Tiny Epic Zombies may hold."""

from collections.abc import Mapping

from zombie_nb.storage.packs.schema import Mistake, Table, must_name

from .cards import check_cards
from .mall import check_mall
from .tables import Content

#: The most that each objective can need of a team and in a race, given its tokens.
_NEEDS = {
    "helicopter": (4, 4), "cdc": (20, 20), "cure": (9, 8), "arsenal": (20, 20), "source": (7, 7),
    "escape": (5, 4), "stranded": (8, 8), "quarantine": (20, 20), "army": (4, 4),
}  # fmt: skip


class Schema(Content):
    def check(self) -> None:
        if self.numbers.barricade > self.numbers.strongest_barricade:
            fix = f"Lower it, or raise strongest_barricade from {self.numbers.strongest_barricade}."
            raise Mistake(("numbers", "barricade"), f"It starts above its strongest. {fix}")
        for table in "cards", "players", "stores", "abilities":
            _check_distinct(table, "name", getattr(self, table))
        _check_distinct("stores", "short", self.stores)
        check_cards(self)
        check_mall(self)
        _check_objectives(self)


def _check_objectives(content: Content) -> None:
    good = content.numbers.ingredients
    needs = _NEEDS | {"cure": (good + 1, good)}
    for id, objective in content.objectives.items():
        must_name(("objectives", id), id, "objective", needs)
        for side, most in zip(("coop", "competitive"), needs[id], strict=True):
            if max(getattr(objective, side).need) > most:
                fix = "Lower it" + ", or raise numbers.ingredients" * (id == "cure")
                text = f"Its tokens allow {most} at most. {fix}."
                raise Mistake(("objectives", id, side, "need"), text)
    if len(content.objectives) < content.numbers.objectives:
        text = "There are fewer than a game draws. Keep more, or lower numbers.objectives."
        raise Mistake(("objectives",), text)
    radio = content.cards.get("frequency")
    if "cdc" in content.objectives and (not radio or radio.kind == "event"):
        text = "The objective cdc needs [cards.frequency] to collect. Keep it, or remove both."
        raise Mistake(("cards",), text)


def _check_distinct(table: str, key: str, entries: Mapping[str, Table]) -> None:
    """Buttons go by these, so no two may be alike."""
    seen: dict[str, str] = {}
    for id, entry in entries.items():
        if (other := seen.setdefault(getattr(entry, key), id)) != id:
            raise Mistake((table, id, key), f"{table}.{other} has the same {key}. Change one.")
