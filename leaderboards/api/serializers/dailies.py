from leaderboards.api.fields import OUTCOMES  # noqa: F401
