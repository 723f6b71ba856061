"""Drawing without replacement: every place in the queue is alike."""

from fractions import Fraction

from zombie_nb.drawing.palette import INK, LIT, WHITE
from zombie_nb.drawing.shapes import Rect, Text
from zombie_nb.engine.words import listed
from zombie_nb.games.zombie_plague.content.cards import DECKS
from zombie_nb.games.zombie_plague.odds.questions import FINDS_KEYS
from zombie_nb.teaching.axes import SKY
from zombie_nb.teaching.charts import Chart, label
from zombie_nb.teaching.lessons import diagrams
from zombie_nb.teaching.lessons.boards import plague
from zombie_nb.teaching.lessons.diagrams import Rung, Twig
from zombie_nb.teaching.lessons.numbers import maths, over, shown
from zombie_nb.teaching.lessons.parts import Change, Check, Entry, Lesson, Quantity

STAGE = plague.KEYS_STAGE


def _places(cards: int, names: list[str]) -> Chart:
    shapes = [label(500, 530, "Place in the shuffled deck, from the top", bold=True)]
    height = 410 / -(-cards // 10)
    for n in range(cards):
        x, y = 40 + 92 * (n % 10), 84 + height * (n // 10)
        fill = LIT if n == len(names) - 1 else SKY if n < len(names) else WHITE
        shapes.append(Rect(x + 4, y, 84, height - 12, fill, INK, 2, 10))
        shapes.append(Text(x + 46, y + height * 0.3, str(n + 1), 32, INK, bold=True))
        shapes += (label(x + 46, y + height * 0.64, name) for name in names[n : n + 1])
    return Chart(
        "The keys are in one of these places",
        f"Once the deck is shuffled, the keys lie in one of {cards} equally likely places. Each "
        "searcher gets one place, and none is better than another.",
        tuple(shapes),
    )


def build(entry: Entry) -> Lesson:
    names, cards = list(plague.SEARCHERS), sum(plague.KEEPABLE.values())
    events, last = sum(DECKS["standard"].values()) - cards, len(names)
    setting = {"search": last, "keepable": cards, "events": events}
    finds = Quantity(f"{names[-1]} finds the keys", FINDS_KEYS, setting)
    each = [finds.where(search=n + 1).exact for n in range(last)]
    reached = [1 - sum(each[:n], Fraction(0)) for n in range(last + 1)]
    now = [each[n] / reached[n] for n in range(last)]
    working = maths(" * ".join([*(str(1 - chance) for chance in now[:-1]), str(now[-1])]))
    rungs = [
        Rung(str(n + 1), "no keys", str(1 - now[n]), Twig(str(now[n]), name, str(each[n]), n == 3))
        for n, name in enumerate(names)
    ]
    tree = Chart(
        "Who finds the keys?",
        "Each numbered fork is a search. A later searcher has fewer cards to draw from, but gets "
        "a chance only if the others fail. Multiply along any path, and the two effects cancel.",
        diagrams.tree(
            rungs, Twig("", "nobody yet", over(reached[-1], cards)), f"{working} = {finds.exact}"
        ),
    )
    given = "That is the chance once you know that the others have failed. They might not."
    return Lesson(
        entry,
        STAGE,
        dilemma=f"{listed(names)} will search the house, in that order. Each keeps one card from "
        f"a shuffled deck of {cards}, and just one card is the car keys. {names[-1]} complains: "
        "“By my turn the keys may be gone. Let me go first!”",
        choices=("First is best", "The order makes no difference"),
        ask=f"Nobody has drawn. What is the chance that {names[-1]}, going last, finds the keys?",
        quantity=finds,
        by_hand=f"Shuffle {cards} cards with one ace among them, and deal {last}. Count the deals "
        "in which the last card is the ace.",
        working=working,
        figures=lambda seed: (tree, _places(cards, names)),
        assumes=f"a well-shuffled deck, and that the game's {events} event cards do nothing: a "
        "searcher just draws again",
        verdict=f"The order makes no difference: every search has a chance of {finds.exact}. "
        "Whoever is nearest should search first.",
        change=Change(
            f"{names[-1]}'s place in the queue",
            f"Suppose that the queue were longer, or {names[-1]} went first. What is the chance "
            "that he finds the keys?",
            {str(n): finds if n == last else finds.where(search=n) for n in (1, last, 15, cards)},
            "Even the very last card is as likely to be the keys as the first.",
        ),
        checks=(
            Check(
                f"What is the chance that {names[1]}, going second, finds the keys?",
                each[1],
                maths(f"It is {1 - now[0]} * {now[1]}."),
                {now[1]: given, (1 - now[0]) * now[0]: "The first card is not put back."},
            ),
            Check(
                f"The first {last - 1} have searched, and found no keys. What is {names[-1]}'s "
                "chance now?",
                now[-1],
                f"The keys are among the {cards - last + 1} cards left.",
                {finds.exact: "That was before anyone drew. Now you know more."},
            ),
            Check(
                f"What is the chance that one of the {last} finds the keys?",
                1 - reached[-1],
                "Only one of them can, so here the chances do add.",
                {finds.exact: "That is for one searcher."},
                also=(last * shown(finds.exact),),
            ),
        ),
        mistake="Going first is best.",
        traps={
            now[-1]: given,
            reached[-2] * each[0]: "The keys may be gone, but if not, the deck is smaller too.",
            Fraction(1, last): "Most of the time nobody finds them.",
        },
        needs=f"Multiplying and cancelling fractions. {cards} cards with one ace for each group.",
        on_paper=(
            f"Write the chance that {names[0]} finds the keys, and the chance that she does not.",
            "Grow a tree for the later searchers. Remember that the deck shrinks.",
            "Multiply along the path to each searcher, cancelling as you go.",
        ),
        exit=Check(
            "Only 10 cards are left, with the keys among them. What is the chance that the third "
            "search from now finds them?",
            finds.where(search=3, keepable=10).exact,
            "Every place in the deck is alike.",
            {Fraction(1, 8): given},
        ),
    )
