"""A game told one event at a time, as still pictures for a notebook."""
