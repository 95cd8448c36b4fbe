"""The real settings, cut off from whatever the developer's shell points at."""

import atexit
import os
import shutil
import tempfile

from harness.environment import is_setting
from tests.support.environment import ON_POSTGRES

for _name in set(filter(is_setting, os.environ)) - {"DJANGO_SETTINGS_MODULE"}:
    del os.environ[_name]
os.environ["SUREFOOT_DATA_DIR"] = _folder = tempfile.mkdtemp(prefix="surefoot-tests-")
atexit.register(shutil.rmtree, _folder, ignore_errors=True)
if ON_POSTGRES:
    # conftest.py puts a throwaway server in place of this folder, where none listens.
    os.environ["DATABASE_URL"] = f"postgres://surefoot@{_folder}/surefoot"

from config.settings import *  # noqa: E402, F403

THROTTLE = False
SLOW_POOL_DEPTH = 0
PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
CELERY_BROKER_URL = "memory://localhost"
CELERY_BROKER_TRANSPORT = "memory"
# Every test client would otherwise index the admin's static files anew.
WHITENOISE_AUTOREFRESH = True
