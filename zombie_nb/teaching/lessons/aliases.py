"""The made-up name by which a teacher knows a pupil."""

# None is unkind, or says anything of a person's looks.
_MANNERS = (
    "Bold", "Brave", "Bright", "Calm", "Cheery", "Clever", "Cosmic", "Daring",
    "Eager", "Fair", "Gentle", "Grand", "Happy", "Jolly", "Keen", "Kind",
    "Lively", "Lucky", "Merry", "Mighty", "Nimble", "Noble", "Swift", "Wise",
)  # fmt: skip
_HOMES = (
    "Arctic", "Autumn", "Beach", "Canyon", "Cave", "Cloud", "Coral", "Desert",
    "Forest", "Garden", "Harbour", "Hill", "Island", "Lake", "Meadow", "Moon",
    "Ocean", "Rain", "River", "Snow", "Star", "Storm", "Summer", "Valley",
)  # fmt: skip
_ANIMALS = (
    "Badger", "Bear", "Crane", "Deer", "Dolphin", "Dragon", "Eagle", "Falcon",
    "Finch", "Fox", "Gecko", "Hare", "Heron", "Koala", "Lion", "Lynx",
    "Otter", "Owl", "Panda", "Puffin", "Robin", "Seal", "Tiger", "Wolf",
)  # fmt: skip


def alias(tag: int) -> str:
    """Each `Work.tag` has its own, so it goes wherever the pupil's code does."""
    words = []
    for choices in _MANNERS, _HOMES, _ANIMALS:
        tag, place = divmod(tag, len(choices))
        words.append(choices[place])
    return " ".join(words)
