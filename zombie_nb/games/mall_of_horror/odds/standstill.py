"""A round of the real rules, in which nobody moves unless they are sent, and nobody has a card."""

from typing import NamedTuple, Self

from zombie_nb.engine.play import Steps

from ..rules.phases.opening import unbox
from ..rules.phases.order import step
from ..state import Mall, MallPlay, Stage, State


def play_to(play: MallPlay, stage: Stage) -> Steps[None]:
    """Play the game's own steps until a stage is about to begin.

    `playing` would word every event and merge positions at every step, which takes far longer.
    """
    mall = play.state.mall
    while mall.stage != stage:
        if mall.stage == "destinations":
            mall.begin("arrive")  # no option stays put, and everyone must
        else:
            yield from step(play)


class Layout(NamedTuple):
    """Where every piece stands. It outlasts a round's votes and talk, so it is a good cache key."""

    players: int
    characters: tuple[int, ...]
    zombies: tuple[tuple[int, int], ...]
    closed: tuple[int, ...]

    @classmethod
    def of(cls, mall: Mall) -> Self:
        characters = tuple([each.at for each in mall.characters])
        return cls(len(mall.players), characters, tuple(mall.zombies.items()), tuple(mall.closed))

    def before(self, stage: Stage, dice: tuple[int, ...] | None = None) -> State:
        """The position as a stage begins, with these dice under the cover."""
        state = unbox(self.players)
        mall, state.dice = state.mall, dice
        for each, at in zip(mall.characters, self.characters, strict=True):
            each.at = at
        mall.zombies, mall.closed = dict(self.zombies), list(self.closed)
        mall.begin(stage)
        return state
