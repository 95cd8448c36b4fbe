import os
import tempfile

os.environ["SUREFOOT_DATA_DIR"] = tempfile.mkdtemp(prefix="surefoot-tests-")

from config.settings import *  # noqa: F403

THROTTLE = False
PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
CELERY_BROKER_URL = "memory://"
