"""The editor of "What happens here?", whose tools are the buttons of a game's vocabulary."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Generic, NamedTuple, TypeVar

from zombie_nb.engine.setup import Setup
from zombie_nb.kit.guides.pages import Area
from zombie_nb.kit.positions.position import Position
from zombie_nb.kit.positions.vocabulary import Vocabulary

S = TypeVar("S")


class Tool(NamedTuple):
    """One way to change a position: put down a zombie, deal a card, pick the phase."""

    id: str
    label: str
    #: The buttons that lead to it, as for an option.
    path: tuple[str, ...] = ()
    #: It needs a place on the board. Otherwise its button applies it at once.
    placed: bool = True


@dataclass(frozen=True)
class Editor(Generic[S]):
    vocabulary: Vocabulary[S]
    #: A small position in which something is about to happen.
    example: Callable[[Setup], Position[S, Any]]
    #: Where a click picks each place, by its id. Later ones lie on top.
    areas: Callable[[S], Mapping[str, Area]]

    def tools(self, state: S, setup: Setup) -> Sequence[Tool]:
        buttons = self.vocabulary.buttons(state, setup)
        return [Tool(id, labels[-1], labels[:-1], placed) for id, labels, _, placed in buttons]

    def apply(self, state: S, setup: Setup, tool: str, place: str) -> None:
        """Change `state`, or raise ZombieError. `place` is "" for a tool that needs none."""
        button = next(each for each in self.vocabulary.buttons(state, setup) if each.id == tool)
        if button.placed:
            button.press(self.vocabulary.place(state, place))
        else:
            button.press()
        self.vocabulary.settle(state)
        self.vocabulary.require_playable(state)
