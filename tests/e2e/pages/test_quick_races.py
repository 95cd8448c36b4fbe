import re

from playwright.sync_api import expect

from tests.e2e.browsing import PHONE
from tests.e2e.pages.race_clock import move_to
from tests.e2e.pages.visitors import button, figure, flaws, heading, link, register, rows
from tests.e2e.player import click, win
from tests.e2e.table import Table

# In place of waiting for the half minute that a win leaves the other player.
WIND_ON = """
from datetime import timedelta
from django.db.models import F
minute = timedelta(minutes=1)
Race.objects.filter(pk="{race}").update(starts_at=F("starts_at") - minute)
Game.objects.filter(racer__race="{race}").update(secret_until=F("secret_until") - minute)
"""


def race_of(page):
    return page.url.rpartition("/")[2]


def skip_countdown(server, *pages):
    """By a reload, which a racer must survive anyway."""
    for page in pages:
        expect(page.get_by_text("Starts in").or_(page.get_by_text("Give up"))).to_be_visible()
    move_to(server, race_of(pages[0]), "starts_at")
    for page in pages:
        page.reload()


def give_up(page):
    button(page, "Give up").click()
    button(page.get_by_role("dialog"), "Give up").click()


def places(page):
    return page.locator(".race-places li")


def test_alone_a_guest_on_a_phone_races_the_pacer_and_has_a_rematch(visit, server):
    page = visit(PHONE)
    table = Table(page)
    page.goto("/")
    link(page, "Race").tap()
    expect(button(page, "Race now")).to_be_in_viewport()
    variants = page.get_by_role("group", name="Variant").locator("label").all()
    assert len({each.bounding_box()["y"] for each in variants}) == 1
    button(page, "Race now").tap()
    expect(heading(page, "Waiting for a rival")).to_be_visible()
    move_to(server, race_of(page), "pacer_at")
    page.request.get(f"/api/v1/races/{race_of(page)}/")
    skip_countdown(server, page)
    table.ready().cell(0, 0).tap()
    table.shows(0, 0, "0")
    pacer = page.get_by_role("progressbar", name="Pacer (a program)")
    expect(pacer).not_to_have_js_property("value", 0)
    first = page.url

    link(page, "Daily").tap()
    page.get_by_title("You are in a race").tap()
    link(page, "Back to your race").tap()
    table.shows(0, 0, "0")
    give_up(page)
    expect(heading(page, "You came 2nd")).to_be_visible()
    expect(page.get_by_text("Par for this board is about")).to_be_visible()
    expect(page.get_by_role("grid")).to_have_count(2)
    expect(page.get_by_role("button", name="Decided at")).to_be_visible()
    assert flaws(page) == []

    button(page, "Rematch").tap()
    expect(page).not_to_have_url(first)
    skip_countdown(server, page)
    table.shows(0, 0, "start")
    expect(pacer).to_be_visible()


def test_two_accounts_are_paired_and_rated_and_closing_the_page_loses(visit, server):
    ada, bea = pages = visit(), visit(PHONE)
    names = [register(page) for page in pages]
    for page in pages:
        page.goto("/races?variant=noguess")
        expect(button(page, "Race now")).to_be_enabled()
    for page in pages:
        button(page, "Race now").click()
    skip_countdown(server, *pages)
    win(Table(ada).ready())
    assert ada.url == bea.url
    expect(bea.get_by_text("The race ends in")).to_be_in_viewport()
    give_up(bea)
    expect(heading(ada, "You won the race")).to_be_visible()
    expect(heading(bea, "You came 2nd")).to_be_visible()
    result = [re.compile(rf"1st{names[0]} 1\d+\? \+\d+"), re.compile(rf"2nd{names[1]} 1\d+\? −\d+")]
    expect(places(ada)).to_contain_text(result)
    assert places(ada).all_text_contents() == places(bea).all_text_contents()

    button(bea, "Rematch").click()
    button(ada, "Join the rematch").click()
    skip_countdown(server, *pages)
    leaver, stayer = Table(ada).ready(), Table(bea).ready()
    start = ada.locator("[data-face=start]")
    click(leaver, *(int(start.get_attribute(f"data-{axis}")) for axis in ("row", "col")))
    ada.close()
    win(stayer)
    server.shell(WIND_ON.format(race=race_of(bea)))
    expect(places(bea)).to_contain_text([re.compile(rf"1st{names[1]} .* \+"), f"2nd{names[0]}"])

    bea.goto("/profile")
    expect(figure(bea, "Rated races")).to_have_text("2")
    expect(rows(bea, "Latest races")).to_contain_text(["Won", "Lost"])
    assert flaws(bea) == []
    link(bea, "Leaderboards").click()
    link(bea, "Race ratings").click()
    bea.reload()
    expect(rows(bea, "Race ratings").filter(has_text=names[1])).to_contain_text("You")


def test_who_leaves_the_page_while_waiting_is_paired_with_nobody(page, server):
    page.goto("/races?variant=classic")
    button(page, "Race now").click()
    expect(heading(page, "Waiting for a rival")).to_be_visible()
    move_to(server, race_of(page), "pacer_at", seconds=600)

    # Out of touch, the page cannot know that the race has not begun, where leaving is a loss.
    sent, warning = [], page.get_by_text("Connection lost")
    page.on("request", lambda request: sent.append(request.url))
    page.context.set_offline(True)
    expect(warning).to_be_visible()
    page.evaluate("dispatchEvent(new Event('pagehide'))")
    page.context.set_offline(False)
    expect(warning).to_have_count(0)
    assert [url for url in sent if url.endswith("/leave/")] == []

    with page.expect_response("**/leave/"):
        link(page, "Daily").click()
    assert page.request.get("/api/v1/races/current/").json() == {"race": None}
