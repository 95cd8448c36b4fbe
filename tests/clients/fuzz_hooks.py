"""Mixes playable requests into what Schemathesis draws, so that it gets deep into games."""

import schemathesis
from hypothesis import strategies as st

NEW_GAMES = st.sampled_from(
    [
        {"variant": "tametsi", "level": "beginner"},
        {"variant": "tametsi", "level": "beginner", "daily": "today"},
        {"variant": "tentaizu"},
        {"variant": "classic", "level": "expert"},
        {"variant": "classic", "level": "custom", "rows": 4, "cols": 5, "mines": 11},
        {"layout": ["....", "....", "....", "...*"]},
    ]
)
MOVES = st.fixed_dictionaries(
    {
        "action": st.sampled_from(["reveal", "flag", "chord", "clear"]),
        "row": st.integers(0, 3),
        "col": st.integers(0, 3),
    }
)
PLAYABLE = {
    "create_game": NEW_GAMES,
    "make_moves": st.fixed_dictionaries({"seq": st.just(0), "moves": st.lists(MOVES, min_size=1)}),
}


@schemathesis.hook
def before_generate_body(context, strategy):
    playable = PLAYABLE.get(context.operation.definition.raw["operationId"])
    return strategy if playable is None else playable | strategy


@schemathesis.hook
def after_call(context, case, response):
    """Drills and slow boards come only from workers, so a new server may have none yet."""
    assert response.status_code != 503 or response.json()["code"] == "pool_empty", response.text
