"""The game's questions and the table's forecasts, all answered by running its rules."""
