"""Dependence and expected value: a deck remembers what has been drawn."""

from fractions import Fraction

from zombie_nb.drawing.palette import INK, LIT, WHITE
from zombie_nb.drawing.shapes import Rect, Text
from zombie_nb.engine.words import listed
from zombie_nb.games.tiny_epic_zombies.content.parts import SYMBOLS
from zombie_nb.games.tiny_epic_zombies.odds.questions import NOISE, NOISY_TURNS
from zombie_nb.probability.asking import odds_of
from zombie_nb.teaching import charts
from zombie_nb.teaching.axes import Scale
from zombie_nb.teaching.charts import Bar, Chart, label
from zombie_nb.teaching.lessons import diagrams
from zombie_nb.teaching.lessons.boards import tiny
from zombie_nb.teaching.lessons.boards.tiny import EACH
from zombie_nb.teaching.lessons.numbers import over, rounded
from zombie_nb.teaching.lessons.parts import Change, Check, Entry, Lesson, Quantity

STAGE = tiny.NOISE_STAGE
_CARDS = EACH * len(SYMBOLS)
#: What a deck might hold as it runs down.
_MOMENTS = ((EACH,) * 4, (EACH, EACH - 1, EACH, EACH), (4, 2, 5, 3), (2, 0, 3, 1))


def _chance(matching: int, cards: int) -> Fraction:
    return odds_of(NOISE, matching=matching, others=cards - matching)[True]


def _deck() -> Chart:
    shapes = [charts.upright(30, 230, "Cards left"), label(520, 536, "Turn", bold=True)]
    for n, counts in enumerate(_MOMENTS):
        left, cards, rarest = 76 + 228 * n, sum(counts), counts.index(min(counts))
        for column, (name, count) in enumerate(zip(SYMBOLS, counts, strict=True)):
            x, fill = left + 48 * column, LIT if column == rarest else WHITE
            shapes += (Rect(x, 300 - 38 * row, 42, 33, fill, INK, 2, 5) for row in range(count))
            shapes += (
                label(x + 21, 316 - 38 * count, str(count)),
                tiny.symbol(name, x + 21, 362, 40),
            )
        chance = over(_chance(counts[rarest], cards), cards)
        shapes += diagrams.leaf(left + 93, 436, 200, f"noise at a {SYMBOLS[rarest]}", chance, True)
        shapes.append(Text(left + 93, 500, str(_CARDS - cards + 1), 28, INK, bold=True))
    return Chart(
        "One deck running down",
        "The chance of a noise is your symbol's cards over all the cards left. Every draw changes "
        "it. Once a symbol has run out, its stores are safe for good.",
        tuple(shapes),
    )


def _turns(noisy: Quantity) -> Chart:
    odds, blind = odds_of(tiny.NOISE_BY_TURN, **noisy.setting), _chance(EACH, _CARDS)
    chances = [odds[left, True] * _CARDS for left in range(_CARDS, 0, -1)]
    columns = [Bar(str(n + 1), float(chance), lit=True) for n, chance in enumerate(chances)]
    return Chart(
        "The chance of a noise on each turn, over every shuffle",
        f"Without counting, all {_CARDS} bars would be {blind}, and add up to {blind * _CARDS}. "
        f"With it they fall: {listed(chances[:3])}, and so on. The mean number of noisy turns is "
        f"the sum of the bars, {rounded(sum(chances), False)}.",
        charts.bars(columns, "Turn", Scale("Chance of a noise", float(blind) * 1.1)),
    )


def build(entry: Entry) -> Lesson:
    noisy = Quantity("noisy turns", NOISY_TURNS, {"each": EACH, "counting": True}, most=_CARDS)
    blind, first = noisy.where(counting=False).exact, _chance(EACH, _CARDS)
    second = _chance(EACH - 1, _CARDS - 1)
    memory = "Cards are not dice: one that has been drawn cannot come again."
    return Lesson(
        entry,
        STAGE,
        dilemma="Each turn Red stops in a store and turns up a card. If it has the store's symbol, "
        f"that is a noise, and more zombies come. The deck has {_CARDS} cards, {EACH} of each "
        f"symbol, and none goes back. Staying in one store makes {blind} noisy turns. Red could "
        "count cards instead, and always stop at the symbol with the fewest left.",
        choices=("Any store will do", "Count the cards"),
        ask=f"If Red counts cards, how many of the {_CARDS} turns are noisy, on average?",
        quantity=noisy,
        by_hand=f"Shuffle {EACH} cards of each suit. Before each card, name a suit with the fewest "
        "left; a match is a noise. One trial is the whole deck. Add up everyone's noises.",
        working=f"{first} + {second} + \N{HORIZONTAL ELLIPSIS} over all {_CARDS} turns",
        figures=lambda seed: (_deck(), _turns(noisy)),
        assumes=f"a shuffled deck with {EACH} of each symbol, and any store in reach on every turn",
        verdict=f"Count the cards. It cuts the noisy turns from {blind} to "
        f"{rounded(noisy.exact, False)} on average, and costs nothing but attention.",
        change=Change(
            "Cards of each symbol",
            "Suppose that the deck were smaller, or larger. How many turns are noisy on average, "
            "with counting?",
            {str(n): noisy if n == EACH else noisy.where(each=n) for n in (1, 2, 4, 6, 8)},
            "Staying put costs one noise for each card of your symbol. Counting saves the largest "
            "share in a small deck, where each card tells you most.",
        ),
        checks=(
            Check(
                "The first card is a moon. You stop at a moon store next. What is the chance of "
                "a noise?",
                second,
                f"{EACH - 1} moons are left among {_CARDS - 1} cards.",
                {first: memory, Fraction(EACH - 1, _CARDS): "The whole deck is smaller too."},
            ),
            Check(
                "The first card is a moon, but you stop at a leaf store next. What is the chance "
                "of a noise?",
                _chance(EACH, _CARDS - 1),
                "The leaves are all still there, in a smaller deck.",
                {first: memory},
            ),
            Check(
                "The deck has just 1 card of each symbol. If you count, what is the mean number "
                "of noisy turns?",
                noisy.where(each=1).exact,
                "Only the first turn is a risk. After it, stop at the symbol that has gone.",
                {Fraction(1): "That is without counting. Where is it safe after the first card?"},
                len(SYMBOLS),
            ),
        ),
        mistake="Cards have no memory, so counting cannot help.",
        traps={blind: memory, Fraction(0): "Until a symbol runs out, every store is a risk."},
        needs=f"Expected value; lesson 8 helps. {EACH} playing cards of each suit for each pair.",
        on_paper=(
            "Write the chance of a noise on the first turn.",
            "Whatever came up, which store is best now? Write the chance on the second turn.",
            "Draw a tree for the third turn: the first two cards matched, or they did not.",
        ),
        exit=Check(
            "The deck is down to 3 leaves, 1 moon, 4 drops and 2 suns. What is the chance of a "
            "noise at the best store?",
            _chance(1, 10),
            "Stop at a moon.",
            {first: memory},
        ),
    )
