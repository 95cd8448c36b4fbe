"""Who visits the pages, and the errands that get them ready."""

import secrets

from tests.e2e.browsing import become_guest, post, scrolls_sideways, serious_violations

PASSWORD = "granite under moss"
# More than a page of the ranking, all faster than the veteran.
RIVALS = 27
VETERAN = "Þórunn_the_patient_sweeper_of_99"
# More than a page of the history.
VETERAN_SECONDS = range(75, 59, -1)


def new_name():
    return f"player_{secrets.token_hex(4)}"


def register(page, **fields):
    name = new_name()
    post(page, "auth/register/", {"username": name, "password": PASSWORD, "cookie": True, **fields})
    return name


def start_game(page, **request):
    become_guest(page)
    return post(page, "games/", request)


def reveal(page, game, row, col):
    moves = [{"action": "reveal", "row": row, "col": col}]
    return post(page, f"games/{game['id']}/moves/", {"seq": game["seq"], "moves": moves})


def button(scope, name):
    return scope.get_by_role("button", name=name, exact=True)


def link(scope, name):
    return scope.get_by_role("link", name=name, exact=True)


def heading(scope, name):
    return scope.get_by_role("heading", name=name, exact=True)


def figure(scope, label):
    return scope.locator(f"dt:text-is('{label}') + dd")


def rows(scope, table):
    return scope.get_by_role("table", name=table, exact=True).locator("tbody tr")


def submit(scope, action, fields):
    for label, text in fields.items():
        scope.get_by_label(label, exact=True).fill(text)
    button(scope, action).click()


def copied(page):
    return page.evaluate("navigator.clipboard.readText()")


def flaws(page):
    return serious_violations(page) + ["It scrolls sideways."] * scrolls_sideways(page)


def stored(page):
    return page.evaluate("JSON.stringify([localStorage, sessionStorage])")


def choose_language(page, tag):
    """Finds its way without words, as somebody who cannot read the page would."""
    page.locator(".header > button").click()
    page.locator("nav.menu + button").click()
    page.get_by_role("dialog").get_by_role("combobox").select_option(tag)
