from config.settings.api import *  # noqa: F403
from config.settings.core import *  # noqa: F403
from config.settings.database import *  # noqa: F403
from config.settings.document import *  # noqa: F403
from config.settings.environment import *  # noqa: F403
from config.settings.jobs import *  # noqa: F403
from config.settings.monitoring import *  # noqa: F403
from config.settings.security import *  # noqa: F403
