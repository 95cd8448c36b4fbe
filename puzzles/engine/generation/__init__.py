"""Dealing boards that need no guess, and judging those that come from outside."""
