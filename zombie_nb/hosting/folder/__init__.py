"""Serves a folder of a teacher's own notebooks in place of ours."""
