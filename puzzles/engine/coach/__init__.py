"""Hints, reviews and lessons: the solver's steps, put into words."""

# Raise it when reviews would come out differently: stored ones are then made again.
COACH_VERSION = 1
