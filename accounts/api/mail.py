from typing import Any

from celery import Task
from django.conf import settings
from django.utils.translation import get_language
from kombu.exceptions import OperationalError
from rest_framework.request import Request

from accounts.errors import MailUnavailable


def queue_mail(task: "Task[Any, None]", recipient: int | str, request: Request) -> None:
    """Have a worker send a mail that links to this site, in the request's language."""
    try:
        task.delay(
            recipient, settings.PUBLIC_URL or request.build_absolute_uri("/"), get_language()
        )
    except OperationalError as error:
        raise MailUnavailable from error
