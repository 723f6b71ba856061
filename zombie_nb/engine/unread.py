"""A view, and the odds in a prompt's notes, that are worked out only if a user's bot reads them."""

from collections.abc import Callable
from dataclasses import is_dataclass
from typing import Any
from weakref import WeakKeyDictionary, ref

from zombie_nb.engine.prompts import Option, Prompt
from zombie_nb.engine.ruleset import Ruleset
from zombie_nb.engine.setup import Setup

#: A stand-in must be of its view's class, which is known once a game has made one view.
_KINDS: WeakKeyDictionary[Ruleset[Any, Any], type] = WeakKeyDictionary()


def ask_unread(
    ask: Callable[[Any, Prompt[Any]], Option[Any]],
    rules: Ruleset[Any, Any],
    state: Any,
    setup: Setup,
    prompt: Prompt[Any],
) -> Option[Any]:
    source = _Source(rules, state, setup, prompt)
    kept = ref(source)
    try:
        return ask(source.unread_view(), source.unread_prompt())
    finally:
        del source
        # The bot has kept its view or its prompt, and the position is about to change.
        if still_held := kept():
            still_held.noted()


def as_read(view: Any) -> Any:
    """The view that this stands in for, which is quicker to use."""
    return _source_of(view).view() if issubclass(type(view), _UnreadView) else view


class _Source:
    def __init__(
        self, rules: Ruleset[Any, Any], state: Any, setup: Setup, prompt: Prompt[Any]
    ) -> None:
        self._rules, self._state, self._setup, self._prompt = rules, state, setup, prompt
        self._view: Any = None
        self._noted: Prompt[Any] | None = None

    def view(self) -> Any:
        if self._view is None:
            self._view = self._rules.view(self._state, self._setup, self._prompt.seat)
        return self._view

    def noted(self) -> Prompt[Any]:
        if self._noted is None:
            self._noted = self._rules.with_odds(self.view(), self._prompt)
        return self._noted

    def unread_view(self) -> Any:
        if not (kind := _KINDS.get(self._rules)):
            real: type = self.view().__class__
            if is_dataclass(self.view()):
                members = {"__slots__": ("_source",)}
                _KINDS[self._rules] = type(real.__name__, (_UnreadView, real), members)
            return self.view()
        view: object = object.__new__(kind)
        object.__setattr__(view, "_source", self)
        return view

    def unread_prompt(self) -> Prompt[Any]:
        if type(self._rules).with_odds is Ruleset.with_odds:
            return self._prompt
        options, shared = [], {"source": self}
        for option in self._prompt.options:
            options.append(unread := tuple.__new__(_UnreadOption, option))
            unread.__dict__ = shared
        return tuple.__new__(Prompt, (*self._prompt[:3], tuple(options), *self._prompt[4:]))


class _UnreadView:
    __slots__ = ()

    def __getattribute__(self, name: str) -> Any:
        return getattr(_source_of(self).view(), name)


def _source_of(view: object) -> _Source:
    source: _Source = object.__getattribute__(view, "_source")
    return source


class _UnreadOption(Option[Any]):
    source: _Source

    def _noted(self) -> Option[Any]:
        return next(each for each in self.source.noted().options if each.id == self.id)

    note = property(lambda self: self._noted().note)
    warning = property(lambda self: self._noted().warning)
    _asdict = property(lambda self: self._noted()._asdict)
    _replace = property(lambda self: self._noted()._replace)

    def __reduce_ex__(self, protocol: object) -> Any:
        return Option, tuple(self._noted())
