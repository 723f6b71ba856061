"""The pages of the probability lessons."""

from zombie_nb.ui.lessons.guides import teachers_guide, teachers_index
from zombie_nb.ui.lessons.page import LessonPage
from zombie_nb.ui.lessons.projector import ClassPage
from zombie_nb.ui.lessons.shelf import lesson_shelf as shelf

__all__ = ["ClassPage", "LessonPage", "shelf", "teachers_guide", "teachers_index"]
