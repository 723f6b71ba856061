"""The editor of "What happens here?", whose tools are the buttons of a game's vocabulary."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar

from zombie_nb.engine.setup import Setup
from zombie_nb.kit.guides.guide import Tool
from zombie_nb.kit.guides.pages import Area
from zombie_nb.kit.positions.vocabulary import Vocabulary

S = TypeVar("S")


@dataclass(frozen=True)
class VocabularyEditor(Generic[S]):
    vocabulary: Vocabulary[S]
    #: A small position in which something is about to happen.
    example: Callable[[Setup], S]
    #: Where a click picks each place, by its id.
    areas: Callable[[S], Mapping[str, Area]]

    def start(self, setup: Setup) -> S:
        return self.example(setup)

    def tools(self, state: S, setup: Setup) -> Sequence[Tool]:
        buttons = self.vocabulary.buttons(state, setup)
        return [Tool(id, labels[-1], labels[:-1], placed) for id, labels, _, placed in buttons]

    def places(self, state: S, setup: Setup) -> Mapping[str, Area]:
        return self.areas(state)

    def apply(self, state: S, setup: Setup, tool: str, place: str) -> None:
        button = next(each for each in self.vocabulary.buttons(state, setup) if each.id == tool)
        if button.placed:
            button.press(self.vocabulary.place(state, place))
        else:
            button.press()
        self.vocabulary.settle(state)
        self.vocabulary.require_playable(state)
