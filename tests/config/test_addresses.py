import ssl

import pytest
from django.core.exceptions import ImproperlyConfigured
from kombu import Connection

from config.addresses import broker_url, postgres_settings, redis_options


@pytest.mark.parametrize(
    ("url", "place"),
    [
        ("postgres://ada:a%2Fb+c@db:6432/mines", ("mines", "ada", "a/b+c", "db", "6432")),
        ("postgresql:///mines?host=/run/pg&user=ada", ("mines", "ada", "", "/run/pg", "")),
        ("postgres://%2Frun%2FPG/mines", ("mines", "", "", "/run/PG", "")),
        ("postgres://ada@//run/pg/mines", ("mines", "ada", "", "/run/pg", "")),
        ("postgres://ada@one:1,[::1]:2", ("ada", "ada", "", "one,::1", "1,2")),
        ("postgres://ada@home:a@b@db/mines", ("mines", "ada@home", "a@b", "db", "")),
        ("postgres://db/first?dbname=second", ("second", "", "", "db", "")),
    ],
)
def test_a_database_address_reads_as_libpq_reads_it(url, place):
    settings = postgres_settings(url)
    assert tuple(settings[key] for key in ("NAME", "USER", "PASSWORD", "HOST", "PORT")) == place


def test_a_database_address_passes_its_options_on():
    assert postgres_settings("postgres://db/a?sslmode=require")["OPTIONS"] == {"sslmode": "require"}


@pytest.mark.parametrize(
    ("read", "url"),
    [
        (postgres_settings, "postgres://ada:hunter/2@db/mines"),
        (postgres_settings, "postgres://ada:12/hunter@db/mines"),
        (postgres_settings, "postgres://ada:a@b/hunter@db/mines"),
        (postgres_settings, "postgres://ada:%hunter@db/mines"),
        (postgres_settings, "postgres://ada:hunter@db/mines?colour=red"),
        (redis_options, "redis://:hunter/2@cache/0"),
        (redis_options, "redis://:12/hunter@cache"),
        (redis_options, "redis://:12#hunter@cache"),
        (redis_options, "redis://:hunter@cache/first"),
        (redis_options, "redis://:hunter@cache?socket_timeout=5"),
        (redis_options, "redis://:hunter@cache?ssl_cert_reqs=none"),
        (redis_options, "rediss://:hunter@cache?ssl_cert_reqs=maybe"),
        (redis_options, "rediss://:hunter@cache?ssl_ca_certs=missing.pem"),
    ],
)
def test_an_address_that_cannot_work_is_refused_without_its_password(read, url):
    with pytest.raises(ImproperlyConfigured, match=r"^(DATABASE|REDIS)_URL") as refusal:
        read(url)
    assert "hunter" not in str(refusal.value)
    assert refusal.value.__cause__ is None


def test_kombu_is_given_the_same_redis():
    options = redis_options("redis://ada:a%2Fb%40c@[::1]:7000/1?db=3")
    broker = Connection(broker_url(options))
    read = (broker.hostname, broker.port, broker.virtual_host, broker.userid, broker.password)
    assert read == ("::1", 7000, "3", "ada", "a/b@c")


@pytest.mark.parametrize(
    ("query", "mode", "checks_name"),
    [
        ("", ssl.CERT_REQUIRED, True),
        ("?ssl_cert_reqs=CERT_NONE", ssl.CERT_NONE, False),
        ("?ssl_check_hostname=false", ssl.CERT_REQUIRED, False),
    ],
)
def test_a_certificate_is_checked_unless_the_address_says_otherwise(query, mode, checks_name):
    options = redis_options(f"rediss://cache{query}")
    assert (options["ssl_cert_reqs"], options["ssl_check_hostname"]) == (mode, checks_name)
