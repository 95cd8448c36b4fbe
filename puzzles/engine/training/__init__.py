"""Drills, the study of finished games, and the analysis of any position."""
