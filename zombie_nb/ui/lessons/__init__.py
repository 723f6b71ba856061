"""The pages of the probability lessons."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from zombie_nb.ui.lessons.page import LessonPage
from zombie_nb.ui.lessons.shelf import lesson_shelf as shelf

if TYPE_CHECKING:
    from zombie_nb.ui.lessons.guides import teachers_guide, teachers_index
    from zombie_nb.ui.lessons.projector import ClassPage

__all__ = ["ClassPage", "LessonPage", "shelf", "teachers_guide", "teachers_index"]

# A pupil's page doesn't wait for the teacher's to be imported.
_LATER = {"ClassPage": "projector", "teachers_guide": "guides", "teachers_index": "guides"}


def __getattr__(name: str) -> Any:
    if name not in _LATER:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.{_LATER[name]}"), name)
