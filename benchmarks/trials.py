"""How quickly trials build each lesson's picture: python -m benchmarks trials

Figures are processor time, on a page that has just been opened. They cover choosing the picture,
the trials, and every film that the page is sent for them.
"""

import gc
import json
from time import process_time

from zombie_nb.teaching import lessons
from zombie_nb.teaching.lessons.building.builder import Builder
from zombie_nb.teaching.lessons.building.film import film
from zombie_nb.teaching.lessons.library import entries
from zombie_nb.teaching.lessons.trials import Run
from zombie_nb.ui.lessons.job import SLICE

TRIALS, TARGET = 10_000, 1.0


def main() -> None:
    print(f"{TRIALS:,} trials, with their picture (target {TARGET:g} s)")
    for entry in entries():
        lesson = lessons.lesson(entry, hurried=True)
        gc.collect()  # what the last lesson left
        began, sent, more = process_time(), 0, True
        builder = Builder(Run(lesson.quantity, seed=1), lesson.figures(1))
        builder.head_for(TRIALS)
        while more:
            more = builder.extend(SLICE)
            sent += len(json.dumps(film(builder, exact=True)))
        took, kind = process_time() - began, type(builder.target).__name__
        late = "  over target" * (took > TARGET)
        print(f"{entry.stem:12} {kind:7} {took:5.2f} s {sent / 1000:5.0f} kB{late}")


if __name__ == "__main__":
    main()
