"""The sensible bot: what it expects, what it chooses, and what it says."""
