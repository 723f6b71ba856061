"""The odds lab, the bench for a pupil's own rule, and the table's Odds switch."""
