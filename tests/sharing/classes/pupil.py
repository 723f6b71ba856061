"""A pupil in a process of their own: python -m tests.sharing.classes.pupil CODE NUMBER WRITES."""

import subprocess
import sys
from dataclasses import replace
from pathlib import Path
from time import perf_counter

from zombie_nb.sharing.classes.store import Classes
from zombie_nb.teaching.lessons.numbers import read
from zombie_nb.teaching.lessons.work import Tally, Work

#: The lowest of the pupils' counts, which keeps them all from being flagged.
LIKELY = 48


def all_at_once(code, pupils, writes):
    """Start the pupils, let them go together, and return how long each write took."""
    children = [
        subprocess.Popen(
            [sys.executable, "-m", __name__, code, str(number), str(writes)],
            cwd=Path(__file__).resolve().parents[3],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            text=True,
        )
        for number in range(pupils)
    ]
    try:
        for child in children:
            assert child.stdout.readline() == "ready\n"
        for child in children:
            child.stdin.write("go\n")
            child.stdin.flush()
        printed = [child.communicate(timeout=120)[0] for child in children]
        assert not any(child.returncode for child in children)
        return [float(each) for lines in printed for each in lines.split()]
    finally:
        for child in children:
            child.kill()


def main(code, number, writes):
    print("ready", flush=True)
    input()
    classes = Classes(f"pupil {number}")
    # Every pupil asks for the same tag and predicts the same, so only the store keeps them apart.
    work = replace(classes.join(code, Work(2, tag=1)), prediction=read("2/3"))
    for write in range(1, writes + 1):
        began = perf_counter()
        classes.submit(code, replace(work, dice=Tally(LIKELY + number, 100 + write)))
        print(perf_counter() - began)


if __name__ == "__main__":
    main(sys.argv[1], int(sys.argv[2]), int(sys.argv[3]))
