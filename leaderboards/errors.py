from rest_framework.exceptions import NotFound


class OutsideArchive(NotFound):
    default_detail = "There are no dailies for that day."
