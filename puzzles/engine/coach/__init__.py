"""Hints, reviews and lessons: the solver's steps, told as messages that have no language yet."""

# Raise it when reviews would come out differently: stored ones are then made again.
COACH_VERSION = 2
