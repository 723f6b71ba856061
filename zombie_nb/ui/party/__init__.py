"""A shared table, with each person on their own device."""
