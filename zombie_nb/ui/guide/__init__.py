"""The app for learning a game: walkthrough, rules, player aid, positions and referee."""

from zombie_nb.ui.guide.app import RulesGuide

__all__ = ["RulesGuide"]
