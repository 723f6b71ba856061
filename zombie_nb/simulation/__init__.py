"""Many games between bots, on one core, several, or a cluster."""
