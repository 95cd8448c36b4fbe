import re

import pytest
from django.contrib import admin
from django.test import Client

from puzzles.models import Daily, Puzzle, Shelf, today
from tests.puzzles.admin.pages import DAILIES, POOL, PUZZLES
from tests.puzzles.boards import state_of, store

pytestmark = pytest.mark.django_db

# Every route, with the permission that it needs.
PAGES = {
    PUZZLES: "view_puzzle",
    PUZZLES + "add/": "add_puzzle",
    PUZZLES + "{puzzle}/change/": "view_puzzle",
    PUZZLES + "{puzzle}/history/": "view_puzzle",
    PUZZLES + "{puzzle}/proof/": "view_puzzle",
    PUZZLES + "{puzzle}/export.txt": "view_puzzle",
    POOL: "view_shelf",
    DAILIES: "view_daily",
    DAILIES + "add/": "add_daily",
    DAILIES + "{daily}/change/": "view_daily",
}
INCLUDED_IN = {"view_daily": "add_daily"}
BUTTONS = {
    PUZZLES + "{puzzle}/verify/": "change_puzzle",
    PUZZLES + "{puzzle}/retire/": "change_puzzle",
    POOL + "refill/": "change_shelf",
}


@pytest.fixture
def ids():
    slot = {"date": today(), "variant": "tametsi", "level": "beginner"}
    daily = Daily.objects.create(puzzle=store(state=Puzzle.State.DAILY), **slot)
    return {"puzzle": store().pk, "daily": daily.pk}


def test_no_route_is_missing_from_these_tests():
    models = (Puzzle, Shelf, Daily)
    routes = [url for model in models for url in admin.site.get_model_admin(model).urls]
    assert len(routes) == len(PAGES) + len(BUTTONS)


@pytest.mark.parametrize(("route", "permission"), PAGES.items())
def test_a_page_needs_its_permission_and_has_nothing_inline(staff_with, ids, route, permission):
    url = route.format(**ids)
    assert Client().get(url).url.startswith("/admin/login/")
    others = set(PAGES.values()) - {permission, INCLUDED_IN.get(permission)}
    assert staff_with(*others).get(url).status_code == 403
    response = staff_with(permission).get(url, follow=True)
    assert response.status_code == 200
    assert not re.search(r"<style|<script(?![^>]* src=)| style=| on[a-z]+=", response.text)


@pytest.mark.parametrize(("route", "permission"), BUTTONS.items())
def test_a_change_needs_its_permission_a_post_and_a_csrf_token(staff_with, ids, route, permission):
    url = route.format(**ids)
    assert staff_with(*PAGES.values()).post(url).status_code == 403
    allowed = staff_with(permission)
    assert allowed.get(url).status_code == 405
    forged = Client(enforce_csrf_checks=True)
    forged.cookies = allowed.cookies
    assert forged.post(url).status_code == 403
    assert Puzzle.objects.get(pk=ids["puzzle"]).state == "pooled"
    assert allowed.post(url, follow=True).status_code == 200


def test_staff_who_only_view_cannot_retire_from_the_list(staff_with):
    puzzle = store()
    staff_with("view_puzzle").post(PUZZLES, {"action": "retire", "_selected_action": puzzle.pk})
    assert state_of(puzzle) == "pooled"
