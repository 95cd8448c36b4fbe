from config.settings.api import *  # noqa: F403
from config.settings.core import *  # noqa: F403
