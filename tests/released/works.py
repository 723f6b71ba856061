"""A pupil's work in the form in which the fixtures record it."""


def plain(work):
    return {
        **{name: getattr(work, name) for name in ("lesson", "tag", "choice", "part")},
        **{name: list(getattr(work, name)) for name in ("dice", "computer", "class_dice")},
        "prediction": work.prediction and str(work.prediction.value),
        "solved": sorted(work.solved),
        "guesses": {str(n): None if it is None else str(it) for n, it in work.guesses.items()},
    }
