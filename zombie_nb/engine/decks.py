"""A deck is a bag. Its future order doesn't exist, so it cannot leak."""

from dataclasses import dataclass, field


@dataclass(slots=True)
class Deck:
    """`bag` counts the shuffled cards by id; `under` lies beneath them, top first.

    Draw with `Play.draw`. Ids stay in the bag at a count of 0, so that a prompt for a real card
    can list them all without betraying who holds the rest.
    """

    bag: dict[str, int]
    under: list[str] = field(default_factory=list)

    def __len__(self) -> int:
        return sum(self.bag.values()) + len(self.under)

    def cards(self) -> list[str]:
        return [card for card, count in self.bag.items() for _ in range(count)] + [*self.under]

    def shuffle_in(self, card: str) -> None:
        self.bag[card] = self.bag.get(card, 0) + 1
