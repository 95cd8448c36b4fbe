import pytest
import time_machine
from prometheus_client.parser import text_string_to_metric_families

from puzzles.engine.variants import QUICK_KINDS
from puzzles.pool import refill, shelves
from tests.puzzles.boards import EASY

REQUESTS = "surefoot_request_duration_seconds_count"


@pytest.fixture
def scrape(client, settings, db):
    """The samples of one metric, by the values of their labels in the labels' order by name."""
    settings.METRICS_TOKEN = "for-the-scraper"

    def samples(name):
        page = client.get("/metrics", headers={"Authorization": "Bearer for-the-scraper"})
        return {
            tuple(value for _, value in sorted(sample.labels.items())): sample.value
            for family in text_string_to_metric_families(page.text)
            for sample in family.samples
            if sample.name == name
        }

    return samples


@pytest.mark.parametrize(
    ("token", "given"), [("", ""), ("", "Bearer "), ("right", ""), ("right", "Bearer wröng")]
)
def test_metrics_are_not_public(client, settings, token, given):
    settings.METRICS_TOKEN = token
    assert client.get("/metrics", headers={"Authorization": given}).status_code == 404


def test_the_pool_reports_its_depth_its_target_and_its_last_refill(scrape, settings):
    with time_machine.travel(2_000_000_000, tick=False):
        refill.take_turn(next(stock for stock in shelves.quick_shelves() if stock.kind == EASY))
    shelf = ("easy", "beginner", "tametsi")
    depths = scrape("surefoot_pool_depth")
    assert (len(depths), depths[shelf], sum(depths.values())) == (len(QUICK_KINDS), 1, 1)
    assert scrape("surefoot_pool_target")[shelf] == settings.DEFAULT_GRADE_POOL_DEPTH
    assert scrape("surefoot_pool_last_refill_timestamp_seconds") == {shelf: 2_000_000_000}
    assert scrape("surefoot_database_up") == {(): 1}


def test_requests_are_counted_by_route(scrape, client):
    ping = ("GET", "/api/v1/ping/", "200")
    before = scrape(REQUESTS).get(ping, 0)
    for _ in range(3):
        client.get("/api/v1/ping/")
    assert scrape(REQUESTS)[ping] == before + 3


def test_a_client_cannot_make_up_labels(scrape, client):
    def wander(word):
        for path in (f"/{word}", f"/api/v1/{word}/", f"/admin/{word}/", f"/games/{word}"):
            client.generic(word, path)
            client.get(path)
        return set(scrape(REQUESTS))

    assert wander("ONE") == wander("TWO")


def test_metrics_outlast_the_database(scrape, database_down):
    assert scrape("surefoot_database_up") == {(): 0}
