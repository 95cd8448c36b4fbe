"""A site that its operator has made their own."""

import pytest
from playwright.sync_api import expect

from tests.e2e.browsing import SMALL_PHONE
from tests.e2e.pages.visitors import button, flaws, heading, link
from tests.e2e.table import Table

NOTICE = "We are moving to a new server tonight. " * 5
SET_UP = f"""
from config.website.models import Page, Site
Site(pk=Site.ID, name="Mine Club", notice="{NOTICE}").save()
Page.objects.create(slug="terms", title="Terms", text="## Conduct\\nPlay fairly.")
"""
CLEAR = """
from config.website.models import Page, Site
Page.objects.all().delete(), Site.objects.all().delete()
"""


@pytest.fixture(scope="module", autouse=True)
def named_site(server):
    server.shell(SET_UP)
    yield
    server.shell(CLEAR)


def test_the_terms_are_linked_at_registration_and_in_the_footer(visit):
    page = visit(SMALL_PHONE)
    page.goto("/account?mode=register")
    expect(page).to_have_title("Register · Mine Club")
    with page.expect_popup() as opened:
        link(page.locator("form"), "Terms").click()
    expect(heading(opened.value, "Conduct")).to_be_visible()
    link(page.locator(".footer"), "Terms").click()
    expect(page).to_have_title("Terms · Mine Club")
    assert flaws(page) == []


def test_a_notice_leaves_the_whole_board_in_view_and_stays_closed(visit):
    page = visit(SMALL_PHONE)
    Table(page).open("/play/classic/beginner")
    expect(page.get_by_text(NOTICE)).to_be_visible()
    expect(page.locator(".play")).to_be_in_viewport(ratio=0.99)
    button(page.locator(".site-notice"), "Close").click()
    page.reload()
    button(page, "Menu").click()
    expect(link(page, "Terms")).to_be_visible()
    expect(page.get_by_text(NOTICE)).to_have_count(0)


def test_learn_is_read_without_scripts(visit):
    page = visit(java_script_enabled=False)
    page.goto("/?lang=es")
    link(page, "Técnicas").click()
    page.locator("ol a").first.click()
    expect(page.locator("figure svg")).to_be_in_viewport()
    expect(page.locator("html")).to_have_attribute("lang", "es")
