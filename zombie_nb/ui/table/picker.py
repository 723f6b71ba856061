"""How far someone has got through the stages of a choice, and the buttons for the next."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from zombie_nb.engine.prompts import Option
from zombie_nb.ui.buttons import Action
from zombie_nb.ui.table import stages

MOST_BUTTONS = 10


class Picker:
    def __init__(self) -> None:
        self.picked: stages.Path = ()
        self._page = 0

    def pick(self, path: stages.Path) -> None:
        self.picked, self._page = path, 0

    def clear(self) -> None:
        self.pick(())

    def stage(self, options: Sequence[Option[Any]]) -> stages.Path:
        return stages.settle(options, self.picked)

    def for_board(self, options: Sequence[Option[Any]]) -> stages.Path:
        """What the board should show as selected, which may be a selection of its own."""
        own = self.picked and not stages.entries(options, self.picked)
        return self.picked if own else self.stage(options)

    def way_back(self, options: Sequence[Option[Any]]) -> list[Action]:
        earlier = stages.back(options, self.stage(options))
        return [] if earlier is None else [Action("Cancel", partial(self.pick, earlier))]

    def actions(
        self, options: Sequence[Option[Any]], action: Callable[[Option[Any]], Action]
    ) -> list[Action]:
        """This stage's buttons, a page at a time, starting at the page of one that stands out."""
        stage = self.stage(options)
        found = [
            Action(f"{each}…", partial(self.pick, (*stage, each)))
            if isinstance(each, str)
            else action(each)
            for each in stages.entries(options, stage)
        ]
        if len(found) <= MOST_BUTTONS:
            return found
        size = MOST_BUTTONS - 1
        pages = -(-len(found) // size)
        first = next((n // size for n, each in enumerate(found) if each.look), 0)
        page = (first + self._page) % pages
        turn = partial(setattr, self, "_page", self._page + 1)
        return [*found[page * size :][:size], Action("More…", turn, f"{page + 1} of {pages}")]
