"""The OpenAPI document."""

SPECTACULAR_SETTINGS = {
    "TITLE": "Surefoot API",
    "DESCRIPTION": (
        "Minesweeper that never needs a guess. The server holds the mines and the clock: "
        "a client sends moves and gets back what is now visible."
    ),
    "VERSION": "1.0.0",
    "OAS_VERSION": "3.1.0",
    "TAGS": [
        {"name": "auth", "description": "Getting a token. Start with a guest."},
        {"name": "games", "description": "Starting, playing and replaying games."},
        {"name": "coach", "description": "Hints, reviews and lessons."},
        {"name": "dailies", "description": "The boards that everyone plays on the same day."},
        {"name": "leaderboards", "description": "Each player's best win, ranked."},
        {"name": "me", "description": "The caller's account, tokens, statistics and data."},
        {"name": "service"},
    ],
    "SCHEMA_PATH_PREFIX": "/api/v1",
    "SERVE_INCLUDE_SCHEMA": False,
    "SERVE_AUTHENTICATION": [],
    "COMPONENT_SPLIT_REQUEST": True,
    "ENUM_GENERATE_CHOICE_DESCRIPTION": False,
    "ENUM_SUFFIX": "",
    "ENUM_NAME_OVERRIDES": {
        "VariantName": "puzzles.api.fields.VARIANT_NAMES",
        "LevelName": "puzzles.api.fields.LEVEL_NAMES",
        "Grade": "puzzles.api.fields.GRADES",
        "Action": "puzzles.api.fields.ACTIONS",
        "Measure": "puzzles.api.fields.MEASURES",
        "GameStatus": "games.models.Status",
        "UnrankedReason": "games.models.Unranked",
        "Period": "leaderboards.api.serializers.leaderboards.PERIODS",
        "PlayerGroup": "leaderboards.api.serializers.leaderboards.PLAYER_GROUPS",
        "DailyStatus": "leaderboards.api.serializers.dailies.OUTCOMES",
        "Technique": "games.coaching.api.responses.TECHNIQUES",
        "Verdict": "games.coaching.api.responses.VERDICTS",
        "ReasonKind": "games.coaching.api.responses.REASON_KINDS",
    },
    "POSTPROCESSING_HOOKS": [
        "drf_spectacular.hooks.postprocess_schema_enums",
        "config.api.document.name_parameter_enums",
        "config.api.document.describe_responses",
        "config.api.document.add_game_links",
        "config.api.document.add_examples",
    ],
    "SWAGGER_UI_DIST": "SIDECAR",
    "SWAGGER_UI_FAVICON_HREF": "SIDECAR",
    "SWAGGER_UI_SETTINGS": {"deepLinking": True, "validatorUrl": None},
}
