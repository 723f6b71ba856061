"""One module a lesson: its words, its pictures and its checks."""
