import os

from django.conf import settings
from django.core.wsgi import get_wsgi_application
from django.urls import resolve

from config.api.bodies import tidy_bodies
from config.data_folder import make_private_folder

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "config.settings")

application = tidy_bodies(get_wsgi_application())

make_private_folder(settings.DATA_DIR)
# Django would import every view during the first player's request.
resolve("/")
