"""What games are built from, beyond the engine: the box, square grids and guide scripts."""
