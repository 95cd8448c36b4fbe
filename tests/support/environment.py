"""Which database the suite runs on."""

import os

DATABASE = os.environ.get("TEST_DATABASE") or "sqlite"
if DATABASE not in ("sqlite", "postgres"):
    raise SystemExit(f"TEST_DATABASE must be sqlite or postgres, not {DATABASE!r}.")
ON_POSTGRES = DATABASE == "postgres"
