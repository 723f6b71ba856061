"""The pages of the probability lessons."""

from zombie_nb.ui.lessons.page import LessonPage
from zombie_nb.ui.lessons.shelf import shelf

__all__ = ["LessonPage", "shelf"]
