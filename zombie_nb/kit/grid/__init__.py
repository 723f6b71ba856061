"""Square grids with walls on their edges: steps, cheapest paths and sight. Knows no game."""
