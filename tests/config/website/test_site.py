"""The name, logo, links, pages and notice, from the admin to the API and the document."""

import struct
from datetime import timedelta

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.utils import timezone
from resvg_py import svg_to_bytes

from accounts import emails, passwords
from config.website.markdown import html_of
from config.website.models import Page, Site
from tests.support.factories import make_player

pytestmark = pytest.mark.django_db

SVG = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 8 4">{}</svg>'
LOGO = SVG.format('<circle cx="4" cy="2" r="2" fill="red"/>')
PNG = bytes(svg_to_bytes(LOGO))
# Each up to where its size is given.
JPEG = bytes.fromhex("ffd8 ffe0 0004 0000 ffc2 0011 08")
WEBP = b"RIFF\0\0\0\0WEBP"


@pytest.fixture
def save(staff_with):
    client = staff_with("change_site")
    address = client.get("/admin/website/site/")["Location"]

    def post(logo=None, **fields):
        form = {"name": "Mine Club", "links-TOTAL_FORMS": 1, "links-INITIAL_FORMS": 0, **fields}
        if logo:
            form["logo"] = SimpleUploadedFile("logo", logo)
        response = client.post(address, form)
        return [] if response.status_code == 302 else list(response.context["errors"])

    return post


def shown(client):
    return client.get("/api/v1/site/").json()


def test_a_new_site_is_surefoot_and_nothing_else(client):
    nothing = {"logo": None, "contact_email": None, "notice": None, "pages": [], "links": []}
    assert shown(client) == {"name": "Surefoot", **nothing}


def test_what_staff_save_shows_at_once_and_as_text(client, save):
    link = {"links-0-label": "<Forum>", "links-0-url": "forum.example.org"}
    assert save(name="A & <B>", contact_email="us@example.org", notice="<Down>", **link) == []
    site = shown(client)
    assert (site["name"], site["notice"]) == ("A & <B>", "<Down>")
    assert site["links"] == [{"label": "<Forum>", "url": "https://forum.example.org"}]
    assert client.get("/manifest.webmanifest").json()["name"] == "A & <B>"
    assert "A &amp; &lt;B&gt; admin" in client.get("/admin/").text
    page = client.get("/").text
    assert "· A &amp; &lt;B&gt;</title>" in page
    assert "mailto:us@example.org" in page
    assert not any(tag in page for tag in ("<B>", "<Down>", "<Forum>"))


def test_a_link_must_be_to_the_web(save):
    assert save(**{"links-0-label": "Run", "links-0-url": "javascript:alert(1)"})


def test_other_staff_cannot_change_the_site(staff_with):
    assert staff_with("change_page").get("/admin/website/site/", follow=True).status_code == 403


def test_a_notice_ends_by_itself(client, save):
    Site.objects.update(notice="Soon", notice_until=timezone.now() + timedelta(minutes=1))
    assert shown(client)["notice"] == "Soon"
    Site.objects.update(notice_until=timezone.now())
    assert shown(client)["notice"] is None
    stale = {"notice_until_0": "2020-01-01", "notice_until_1": "10:00"}
    assert "nobody would see" in str(save(notice="Another", **stale))


@pytest.mark.parametrize("file", [PNG, LOGO.encode(), b"\xef\xbb\xbf" + LOGO.encode()])
def test_a_logo_becomes_the_icons_until_it_is_removed(client, save, file):
    assert save(logo=file) == []
    assert save() == []
    assert f'rel="icon" href="{shown(client)["logo"]}"' in client.get("/").text
    for icon in client.get("/manifest.webmanifest").json()["icons"]:
        sides = struct.unpack(">2I", client.get(icon["src"]).content[16:24])
        assert icon["sizes"] == "{}x{}".format(*sides)
    assert save(remove_logo="on") == []
    assert shown(client)["logo"] is None
    assert client.get("/logo-192.png").status_code == 404


@pytest.mark.parametrize(
    ("file", "cause"),
    [
        (b"%PDF-1.7", "No picture"),
        (PNG[:40], "No picture"),
        (PNG[:16] + struct.pack(">2I", 30_000, 30_000) + PNG[24:], "4096 pixels"),
        (JPEG + struct.pack(">2H", 8, 16_000) + bytes(10), "4096 pixels"),
        (WEBP + b"VP8 " + bytes(10) + struct.pack("<2H", 8, 4097), "4096 pixels"),
        (WEBP + b"VP8L" + bytes(5) + struct.pack("<I", 4096 << 14), "4096 pixels"),
        (WEBP + b"VP8X" + bytes(8) + struct.pack("<I2x", 4096), "4096 pixels"),
        (JPEG + struct.pack(">2H", 4096, 4096) + bytes(10), "No picture"),
        (WEBP + b"VP8L" + bytes(5) + struct.pack("<I", 4095 << 14), "No picture"),
        (PNG + bytes(2**20), "1 MiB"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_logo_is_refused_with_its_cause(save, file, cause):
    assert cause in str(save(logo=file))


def test_a_logo_cannot_show_a_file_of_the_server(save, tmp_path):
    (tmp_path / "private.png").write_bytes(PNG)
    borrowed = SVG.format(f'<image width="8" height="4" href="{tmp_path}/private.png"/>')
    assert "No picture" in str(save(logo=borrowed.encode()))


def test_a_page_is_written_in_the_admin_and_read_with_or_without_scripts(staff_with):
    client = staff_with("add_page")
    form = {"title": "Terms", "slug": "terms", "text": "Play **fairly**.", "at_registration": "on"}
    assert client.post("/admin/website/page/add/", form).status_code == 302
    listed = {"slug": "terms", "title": "Terms", "url": "/pages/terms", "at_registration": True}
    html = "<p>Play <strong>fairly</strong>.</p>\n"
    assert shown(client)["pages"] == [listed]
    assert client.get("/api/v1/site/pages/terms/").json() == listed | {"html": html}
    assert html in client.get("/pages/terms").text
    assert client.get("/api/v1/site/pages/other/").status_code == 404


@pytest.mark.parametrize(("language", "title"), [("es", "Condiciones"), ("ru", "Terms")])
def test_a_page_is_in_the_readers_language_if_it_can_be(client, language, title):
    Page.objects.create(slug="terms", language="es", title="Condiciones", text=".")
    Page.objects.create(slug="terms", title="Terms", text=".")
    client.defaults["HTTP_ACCEPT_LANGUAGE"] = language
    assert [page["title"] for page in shown(client)["pages"]] == [title]
    assert client.get("/api/v1/site/pages/terms/").json()["title"] == title
    assert f"<h1>{title}</h1>" in client.get("/pages/terms").text


@pytest.mark.parametrize(
    ("text", "html"),
    [
        ("<script>go()</script>", "<p>&lt;script&gt;go()&lt;/script&gt;</p>"),
        ("[go](javascript:go())", "<p>[go](javascript:go())</p>"),
        ("# Terms\r\n# Play", "<h2>Play</h2>"),
        ("Mine Club\r\n1 High Street", "<p>Mine Club<br>1 High Street</p>"),
        ("|a|\n|-:|", "<table><thead><tr><th>a</th></tr></thead></table>"),
    ],
)
def test_markdown_gives_plain_safe_html(text, html):
    assert html_of(text, "Terms").replace("\n", "") == html


def test_mail_carries_the_sites_name(save, mailoutbox):
    save(name="Mine\nClub")
    player = make_player(email="ada@example.org")
    emails.send_confirmation(player, "https://example.org")
    passwords.send_reset_links(player.email, "https://example.org")
    assert [mail.subject for mail in mailoutbox] == [
        "Confirm your address for Mine Club",
        "Reset your Mine Club password",
    ]
    assert all("the Mine Club account" in mail.body for mail in mailoutbox)
