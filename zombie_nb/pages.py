"""The app's ready-made pages, for notebooks to show. Each is imported when it is asked for."""

from importlib import import_module
from typing import Any

_HOMES = {
    "Continue": "party.doors",
    "Join": "party.doors",
    "shelf": "home",
    "OddsLab": "odds.lab",
    "Simulation": "odds.lab",
    "tree": "odds.tree",
    "StrategyLab": "strategy",
    "Inquiry": "strategy",
    "RulesGuide": "guide",
    "ClassPage": "lessons",
    "Console": "lessons.console",
    "LessonPage": "lessons",
    "MyClasses": "lessons.my_classes",
    "lesson_shelf": "lessons.shelf",
    "teachers_guide": "lessons",
    "teachers_index": "lessons",
}
__all__ = list(_HOMES)


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"zombie_nb.ui.{_HOMES[name]}"), name)


def __dir__() -> list[str]:
    return __all__
