"""What a spare kernel does while it has no page."""

import gc
import os
from importlib import import_module
from pathlib import Path
from typing import Any

from ipywidgets import Widget

from zombie_nb.teaching import lessons
from zombie_nb.teaching.lessons.library import FOLDER_VARIABLE, entry_in, numbered
from zombie_nb.ui.lessons.page import LessonPage


def warm_up(file: str) -> None:
    """Run a lesson of this folder, and draw its page once, so that all it needs is loaded."""
    entry = entry_in(Path.cwd() / file)
    assert entry
    own = bool(os.environ.get(FOLDER_VARIABLE))
    import_module("zombie_nb.hosting.folder.views" if own else "zombie_nb.ui.lessons.lesson")
    plan = lessons.run_ahead(entry, hurried=not own)
    made: list[Any] = []
    Widget.on_widget_constructed(made.append)
    # The pupil gets a page of their own, with their own dice.
    LessonPage(plan)
    Widget.on_widget_constructed(None)
    for widget in made:
        widget.close()
    numbered(entry.number)
    gc.freeze()
