from harness.services import *  # noqa: F403
