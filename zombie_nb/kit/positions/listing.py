"""What can be put and set in a position, in a few lines."""

from collections.abc import Iterable
from textwrap import fill
from typing import Any

from zombie_nb.classroom import neutral
from zombie_nb.kit.positions.draft import Draft
from zombie_nb.kit.positions.syntax import WIDTH
from zombie_nb.kit.positions.values import Named
from zombie_nb.kit.positions.words import Setting, Thing, Word


def listing(draft: Draft[Any], most: int | None) -> str:
    """`most` is how many names of a sort to give."""

    def some(names: Iterable[str]) -> str:
        all = list(dict.fromkeys(names))
        more = len(all) - (most or len(all))
        return ", ".join(all[:most]) + f" and {more} more" * (more > 0)

    def by_holder(verb: str, words: Iterable[Word]) -> list[str]:
        names: dict[str, list[str]] = {}
        for word in words:
            names.setdefault(word.holder, []).append(word.name)
        holders: dict[tuple[str, ...], list[str]] = {}
        for holder, own in names.items():
            holders.setdefault(tuple(own), []).append(holder)
        return [
            f"{verb} {who[0]}{' and the like' * (len(who) > 1)}: {some(own)}"
            for own, who in holders.items()
        ]

    things, settings = list(draft.words(Thing)), list(draft.words(Setting))
    places = [place.name for place in draft.vocabulary.places(draft.state) if place.label]
    rows = [
        f"Places: {some(places)}",
        f"Put at a place: {some(each.name for each in things if not each.holder)}",
        *by_holder("Give to", (each for each in things if each.holder)),
        f"Set: {some(each.name for each in settings if not each.holder)}",
        *by_holder("Set for", (each for each in settings if each.holder)),
    ]
    for each in settings:
        if each.name == "phase" and isinstance(each.kind, Named):
            rows.append(f"Phases: {', '.join(each.kind.names.values())}")
    if any(row.endswith(" more") for row in rows):
        rows.append("help(all=True) lists every name")
    return "\n".join(fill(neutral(f"{row}."), WIDTH, subsequent_indent="  ") for row in rows)
