import re
from html import unescape
from unittest.mock import Mock

import pytest
from defusedxml import ElementTree
from django.conf import settings
from django.db import OperationalError

from config.website.models import Page, Site

pytestmark = pytest.mark.django_db

LANGUAGES = [code for code, _ in settings.LANGUAGES]


def listed(client):
    sitemap = ElementTree.fromstring(client.get("/sitemap.xml").content)
    return [place.text for place in sitemap.iterfind(".//{*}loc")]


def text_of(page):
    return unescape(re.search(r"<main.*?</main>", page, re.S)[0])


def test_robots_lead_to_a_sitemap_at_the_public_address(client, settings):
    settings.PUBLIC_URL = "http://mines.example.org"
    Page.objects.create(slug="terms", title="Terms", text=".")
    assert "Sitemap: http://mines.example.org/sitemap.xml" in client.get("/robots.txt").text
    expected = {"/?lang=es", "/learn/techniques/one_two?lang=ru", "/pages/terms"}
    assert {f"http://mines.example.org{path}" for path in expected} <= set(listed(client))


@pytest.mark.parametrize("language", LANGUAGES)
def test_each_listed_page_has_a_title_of_its_own_and_a_description(client, language):
    titles = []
    for address in filter(lambda each: each.endswith(f"={language}"), listed(client)):
        page = client.get(address)
        assert (page.status_code, page.get("X-Robots-Tag")) == (200, None), address
        assert f'<html lang="{language}">' in page.text
        title, description = re.findall(r'"og:(?:title|description)" content="(.+)"', page.text)
        titles.append(title)
        if language != "en":
            assert description not in client.get(address.partition("?")[0]).text, address
    assert len(set(titles)) == len(titles) > 50


@pytest.mark.parametrize(
    ("path", "words"),
    [
        ("/", "the number of mines in every row and column"),
        ("/learn", "<h2>Chord to save clicks</h2>"),
        ("/learn", "The techniques teach each kind of step"),
        ("/learn/levels", "<dl><dt>Easy</dt>"),
        ("/learn/techniques", 'href="/learn/techniques/one_two?lang=en"'),
        ("/learn/techniques/empty_colour", "<svg"),
    ],
)
def test_a_page_reads_without_scripts(client, path, words):
    assert words in text_of(client.get(path).text)


@pytest.mark.parametrize("path", ["/", "/learn", "/learn/faq", "/learn/techniques/full_line"])
def test_no_english_is_left_without_scripts(client, path):
    page = client.get(path, headers={"Accept-Language": "ru"})
    assert page.text == client.get(f"{path}?lang=ru", headers={"Accept-Language": "es"}).text
    assert "Accept-Language" in page["Vary"]
    prose = re.sub(r"<.*?>", " ", text_of(page.text))
    assert re.findall(r"\b[a-z]{2,} [a-z]{2,}", prose) == []


@pytest.mark.parametrize(
    "path", ["/account", "/races/4f1c", "/learn/none", "/pages/none", "/players/a%00b"]
)
def test_a_private_or_missing_page_is_kept_from_search_but_opens(client, path):
    page = client.get(path)
    assert (page.status_code, page["X-Robots-Tag"]) == (200, "noindex")


@pytest.mark.parametrize(("asked", "given"), [("zh-Hans", "zh-hans"), ("xx", "en"), ("%00", "en")])
def test_the_address_picks_a_language(client, asked, given):
    assert client.get(f"/?lang={asked}")["Content-Language"] == given


def test_the_site_opens_without_the_database(client, monkeypatch):
    monkeypatch.setattr(Site, "current", Mock(side_effect=OperationalError))
    assert "<title>Surefoot</title>" in client.get("/practice").text
