"""Hints, reviews and lessons: the solver's steps, put into words."""
