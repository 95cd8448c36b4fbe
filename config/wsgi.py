import os

from django.conf import settings
from django.core.cache import close_caches
from django.core.signals import request_finished, request_started
from django.core.wsgi import get_wsgi_application
from django.db import close_old_connections, reset_queries
from django.urls import resolve

from config.api.bodies import tidy_bodies
from config.data_folder import make_private_folder

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "config.settings")

application = tidy_bodies(get_wsgi_application())

# Every move would pay for these. No cache is used, and a connection is checked before each request.
request_finished.disconnect(close_caches)
request_finished.disconnect(close_old_connections)
if not settings.DEBUG:
    request_started.disconnect(reset_queries)

make_private_folder(settings.DATA_DIR)
# Django would import every view during the first player's request.
resolve("/")
