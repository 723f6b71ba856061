"""Shares with their intervals, as plain text or as a table that is also a chart."""

from collections.abc import Mapping
from typing import NamedTuple

from markupsafe import Markup

from zombie_nb.engine.words import percent
from zombie_nb.probability.study import Share
from zombie_nb.templates import render


class Report(NamedTuple):
    title: str
    #: What was found, in a sentence or two.
    answer: str
    sections: Mapping[str, Mapping[str, Share]]
    note: str

    def text(self) -> str:
        lines = [self.title, *filter(None, [self.answer])]
        width = max(20, *(len(name) for shares in self.sections.values() for name in shares), 0)
        for heading, shares in self.sections.items():
            lines.append(f"{heading}, with 95% intervals:")
            for name, share in shares.items():
                figures = f"{percent(share.value, 1):>7}  {share.aside:<17}"
                bar = "#" * round(20 * share.value)
                lines.append(f"  {name:<{width}}{figures}{bar}")
        return "\n".join([*lines, self.note]).strip()

    def html(self) -> Markup:
        return render("simulation/report.html", report=self)
