from html import unescape

from django.utils.html import strip_tags

PUZZLES = "/admin/puzzles/puzzle/"
DAILIES = "/admin/puzzles/daily/"
COLLECTIONS = "/admin/puzzles/collection/"
POOL = "/admin/puzzles/shelf/"


def words(response):
    """What the page says."""
    assert response.status_code == 200
    return " ".join(unescape(strip_tags(response.text)).split())


def import_board(client, variant="tametsi", state="reserved", **fields):
    fields |= {"variant": variant, "state": state}
    return words(client.post(f"{PUZZLES}add/", fields, follow=True))


def set_daily(client, day, puzzle=None, kind="tametsi beginner"):
    fields = {"date": day, "kind": kind, "puzzle": puzzle.pk if puzzle else ""}
    return client.post(f"{DAILIES}add/", fields, follow=True)
