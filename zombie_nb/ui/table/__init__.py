"""The table. `sitting` and `stages` hold its logic, and the rest its widgets."""
