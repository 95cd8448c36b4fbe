"""For tests of other collections, which would each load sixty boards first."""

import json

from puzzles.collections import campaign
from puzzles.engine.campaign import DATA, read_stage


def shorten_campaign(monkeypatch):
    first = json.loads(DATA.read_bytes())[0]
    monkeypatch.setattr(campaign, "campaign", lambda: [read_stage(first)])
