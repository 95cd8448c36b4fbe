from rest_framework.exceptions import NotFound


class NoSuchCollection(NotFound):
    default_detail = "There is no such collection."


class NotInCollection(NotFound):
    default_detail = "This game's board is in no collection."
