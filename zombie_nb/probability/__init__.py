"""Exact odds and sampling, by running the rules themselves."""
