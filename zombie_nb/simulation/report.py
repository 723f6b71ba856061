"""Shares with their intervals, as plain text or as a table that is also a chart."""

from collections.abc import Mapping
from typing import NamedTuple

from markupsafe import Markup

from zombie_nb.engine.words import percent
from zombie_nb.probability.study import Share

_CELL = "padding:3px 10px;text-align:left;white-space:nowrap"
_ROW = Markup(
    f'<tr style="background:none"><th scope="row" style="{_CELL};font-weight:normal">{{}}</th>'
    f'<td style="{_CELL};font-weight:bold">{{}}</td><td style="{_CELL}">{{}}</td>'
    '<td style="width:50%;min-width:70px">'
    '<div style="position:relative;height:1.3em;background:#8884">'
    '<div style="height:100%;width:{:.1%};background:#3d9be0"></div>'
    '<div style="position:absolute;top:42%;height:16%;left:{:.1%};width:{:.1%};'
    'background:currentColor"></div></div></td></tr>'
)
_HEAD = Markup(
    f'<tr style="background:none"><th style="{_CELL}">{{}}</th><th style="{_CELL}">Share</th>'
    f'<th style="{_CELL}">95% interval</th><th><span style="float:left">0%</span>'
    '<span style="float:right">100% of games</span></th></tr>'
)
_TABLE = Markup(
    '<div style="overflow-x:auto"><p><b>{}</b></p><table style="width:100%;max-width:60em;margin:0;'
    'table-layout:auto;font-size:inherit;color:inherit">{}</table><p>{}</p></div>'
)


class Report(NamedTuple):
    title: str
    sections: Mapping[str, Mapping[str, Share]]
    note: str

    def text(self) -> str:
        lines = [self.title]
        for heading, shares in self.sections.items():
            lines.append(f"{heading}, with 95% intervals:")
            for name, share in shares.items():
                bar = "#" * round(20 * share.value)
                lines.append(f"  {name:<20}{percent(share.value, 1):>7}  {share.aside:<17}{bar}")
        return "\n".join([*lines, self.note]).strip()

    def html(self) -> Markup:
        rows = []
        for heading, shares in self.sections.items():
            rows.append(_HEAD.format(heading))
            for name, share in shares.items():
                value, (low, high) = float(share.value), share.interval or (0, 0)
                rows.append(
                    _ROW.format(name, percent(value, 1), share.aside, value, low, high - low)
                )
        return _TABLE.format(self.title, Markup().join(rows), self.note)
