"""Offered by the first release. Its home is `zombie_nb.kit.box`."""

from zombie_nb.kit.box import Box, Card, Moment, Standing, Status

__all__ = ["Box", "Card", "Moment", "Standing", "Status"]
