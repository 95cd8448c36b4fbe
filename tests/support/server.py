from harness.server import *  # noqa: F403
