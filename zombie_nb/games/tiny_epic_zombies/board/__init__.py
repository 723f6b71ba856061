"""The picture of the mall, and the panels round it."""
