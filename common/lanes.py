"""Which of `serve`'s processes answer a view, so that nothing slow keeps a move waiting.

A view sets `lane = Lane.HEAVY`, or `lanes = {"POST": Lane.HEAVY}` for one method. A view that says
nothing is an ordinary one.
"""

from enum import StrEnum


class Lane(StrEnum):
    # A millisecond or two of work on the game in its `pk`, whose clock may be running.
    QUICK = "quick"
    ORDINARY = "ordinary"
    # It may solve, draw or replay a board, or take over about 50 ms in some other way.
    HEAVY = "heavy"
    # It hashes a password: slow, but too short to queue behind replays.
    SIGN_IN = "sign-in"
    EXPORT = "export"
