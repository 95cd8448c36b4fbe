import gzip

import pytest

pytestmark = pytest.mark.django_db

DOCUMENT = b"<!doctype html><title>Surefoot</title>"


@pytest.fixture(autouse=True)
def site(settings, tmp_path):
    (tmp_path / "index.html").write_bytes(DOCUMENT)
    (tmp_path / "icon.svg").write_text("<svg/>")
    (tmp_path / "assets").mkdir()
    (tmp_path / "assets/app-1a2b.js.gz").write_bytes(gzip.compress(b"play()"))
    (tmp_path / "assets/app-1a2b.js").write_text("play()" + " " * 200)
    settings.SITE_DIR = settings.WHITENOISE_ROOT = tmp_path
    settings.WHITENOISE_AUTOREFRESH = False
    return tmp_path


@pytest.mark.parametrize(
    "path",
    ["/", "/play/tametsi/expert", "/daily", "/daily/", "/leaderboards", "/learn", "/games/4f1c"],
)
def test_a_page_gets_the_document_and_is_never_cached(client, path):
    response = client.get(path)
    assert (response.status_code, response.content) == (200, DOCUMENT)
    assert response["Cache-Control"] == "no-cache"


@pytest.mark.parametrize("path", ["/nowhere", "/dailyx", "/games/", "/assets/gone.js", "/a%0Ab"])
def test_any_other_address_gets_the_document_as_a_404(client, path):
    response = client.get(path)
    assert (response.status_code, response.content) == (404, DOCUMENT)


def test_a_page_cannot_be_posted_to(client):
    assert client.post("/daily").status_code == 405


@pytest.mark.parametrize("path", ["/admin", "/api/docs"])
def test_a_missing_slash_is_added(client, path):
    assert client.get(path)["Location"] == f"{path}/"


def test_a_hashed_file_is_compressed_and_kept_for_ever(client):
    response = client.get("/assets/app-1a2b.js", headers={"Accept-Encoding": "gzip"})
    assert gzip.decompress(response.getvalue()) == b"play()"
    assert "immutable" in response["Cache-Control"]


@pytest.mark.parametrize("path", ["/icon.svg", "/index.html", "/static/admin/css/base.css"])
def test_other_files_are_revalidated(client, path):
    response = client.head(path)
    assert response.status_code == 200
    assert response["Cache-Control"].startswith("max-age=0")


def test_an_unbuilt_site_says_how_to_build_it(client, site):
    (site / "index.html").unlink()
    assert b"make install" in client.get("/").content


@pytest.mark.parametrize("path", ["/", "/admin/login/", "/api/docs/", "/icon.svg"])
def test_the_content_security_policy_is_strict_everywhere(client, path):
    policy = client.head(path)["Content-Security-Policy"]
    assert "default-src 'self'" in policy
    assert "unsafe" not in policy
