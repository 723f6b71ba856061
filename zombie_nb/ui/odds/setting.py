"""The controls for one setting of a question's parameters."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from fractions import Fraction
from typing import Any

import ipywidgets as widgets

from zombie_nb.classroom import neutral
from zombie_nb.engine.parameters import Choices, Parameter, Probability, Switch, Whole
from zombie_nb.probability.asking import pose
from zombie_nb.probability.questions import Experiment, Question
from zombie_nb.ui.buttons import box, panel
from zombie_nb.ui.odds.drawing import outcome_name
from zombie_nb.ui.page import attempt

#: A probability's slider moves in twentieths.
_NOTCHES = 20
#: A slider reaches at least this far. The box beside it takes any value.
_REACH = 20
#: How much of what was typed is kept for a reload.
_MOST_LETTERS = 100


class Setting:
    def __init__(self, question: Question[Any], name: str, changed: Callable[[], None]) -> None:
        self.question = question
        self._fields = {each.name: _Field(each, name, changed) for each in question.parameters}
        self._posed: tuple[dict[str, Any], Experiment] | None = None
        self.widget = box("setting", *(field.widget for field in self._fields.values()))

    def experiment(self) -> Experiment:
        """The same object for as long as the values stay, so that it is solved only once."""
        values = {name: field.read() for name, field in self._fields.items()}
        if not self._posed or self._posed[0] != values:
            # Headings and refusals name the setting, so it is given in the form's own words.
            words = dict(field.in_words for field in self._fields.values())
            self._posed = values, replace(pose(self.question, values), values=words)
        return self._posed[1]

    @property
    def refused(self) -> bool:
        """Whether a field says that its value won't do."""
        return any(field.refusal.value for field in self._fields.values())

    @property
    def entries(self) -> dict[str, str | bool]:
        """What its fields hold, right or wrong."""
        values = {name: field.entry.value for name, field in self._fields.items()}
        return {k: v[:_MOST_LETTERS] if isinstance(v, str) else v for k, v in values.items()}

    def call(self, name: str, pack: str | None) -> str:
        """The same question in Python."""
        values = {key: field.read() for key, field in self._fields.items()}
        plain = {key: str(v) if isinstance(v, Fraction) else v for key, v in values.items()}
        plain |= {"pack": pack} if pack else {}
        return f"znb.odds({', '.join([repr(name), *(f'{k}={v!r}' for k, v in plain.items())])})"

    def enter(self, entries: Mapping[str, str | bool]) -> None:
        """Raises TraitError for what a control cannot hold."""
        for name, field in self._fields.items():
            field.set(entries.get(name, field.entry.value))


class _Field:
    def __init__(self, parameter: Parameter, setting: str, changed: Callable[[], None]) -> None:
        label, default = f"{parameter.label}{setting}", parameter.default
        # A refusal names the parameter, which a form knows by its label.
        self.parameter = replace(parameter, name=label)
        self._changed, self._quiet = changed, False
        self._slider: Any = None
        self.refusal = panel("notice")
        if isinstance(parameter, Switch):
            self.entry = widgets.Checkbox(default, description=label, indent=False)
        elif isinstance(parameter, Choices):
            options = [(neutral(words), choice) for words, choice in parameter.labelled()]
            self.entry = widgets.Dropdown(options=options, value=default, description=label)
        else:
            self.entry = widgets.Text(str(default), description=label, continuous_update=False)
            low, high = 0, _NOTCHES
            if isinstance(parameter, Whole):
                low, high = parameter.low, min(parameter.high, max(_REACH, 2 * default))
            self._slider = widgets.IntSlider(
                min=low, max=high, description=label, readout=False, continuous_update=False
            )
            self.set(self.entry.value)
            self._slider.observe(self._slid, "value")
        self.entry.observe(self._entered, "value")
        self.widget = box("field", self.entry, *filter(None, [self._slider]), self.refusal)

    def read(self) -> Any:
        return self.parameter.check(self.entry.value)

    @property
    def in_words(self) -> tuple[str, str]:
        label, value = self.parameter.label, self.read()
        words = self.entry.label if isinstance(self.parameter, Choices) else value
        return label[0].lower() + label[1:], outcome_name(words, in_words=True)

    def set(self, value: Any) -> None:
        """Change both controls, and tell nobody."""
        self._quiet = True
        try:
            self.entry.value = value
            self.refusal.reply(attempt(self.read))
            if self._slider and not self.refusal.value:
                self._slider.value = round(self.read() * self._scale)
        finally:
            self._quiet = False

    @property
    def _scale(self) -> int:
        return _NOTCHES if isinstance(self.parameter, Probability) else 1

    def _slid(self, change: Any) -> None:
        if not self._quiet:
            self.entry.value = str(Fraction(change.new, self._scale))

    def _entered(self, change: Any) -> None:
        if not self._quiet:
            self.set(change.new)
            self._changed()
