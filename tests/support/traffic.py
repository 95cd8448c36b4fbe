from harness.traffic import *  # noqa: F403
