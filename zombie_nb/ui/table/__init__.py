"""The table. `model` and `stages` hold its logic, and the rest its widgets."""
