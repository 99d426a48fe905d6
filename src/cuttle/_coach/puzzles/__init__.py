"""Puzzles: the collection that ships, the proof of a forced win, and an attempt at one."""
