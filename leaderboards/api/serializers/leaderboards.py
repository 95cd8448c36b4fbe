from leaderboards.api.fields import PERIODS, PLAYER_GROUPS  # noqa: F401
