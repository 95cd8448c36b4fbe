from http import HTTPStatus

from django.utils.text import format_lazy
from django.utils.translation import gettext_lazy as _
from rest_framework.exceptions import APIException, NotFound

from puzzles.engine.generation.finishing import FEWEST_FREE_CELLS


class NoSuchDesign(NotFound):
    default_detail = _("There is no such design.")


class Conflict(APIException):
    status_code = HTTPStatus.CONFLICT


class TooManyDesigns(Conflict):
    default_code = "too_many_designs"
    default_detail = _("You have as many designs as a player may keep. Delete one first.")


class StaleDraft(Conflict):
    default_code = "stale_draft"
    default_detail = _("The draft has changed since that revision. Read it again.")


class Published(Conflict):
    default_code = "published"
    default_detail = _("A published design never changes. Edit it to make a new draft.")


class AlreadyFinishing(Conflict):
    default_code = "already_finishing"
    default_detail = _("Another of your drafts is being finished. Wait for it, or cancel it.")


class CannotFinish(Conflict):
    default_code = "cannot_finish"
    default_detail = format_lazy(
        _("A puzzle needs {count} cells that are not locked. Paint or unlock some more."),
        count=FEWEST_FREE_CELLS,
    )


class Incomplete(Conflict):
    default_code = "incomplete"
    default_detail = _("The draft is not yet a board that can be played.")


class NeedsGuess(Conflict):
    default_code = "needs_guess"
    default_detail = _("Only a board that is proved to need no guess can be published.")


class AlreadyKnown(Conflict):
    default_code = "already_known"
    default_detail = _("This board has been published already, perhaps turned or mirrored.")


class NotSolved(APIException):
    status_code = HTTPStatus.FORBIDDEN
    default_code = "not_solved"
    default_detail = _("The file holds the mines, so solve the board first.")
