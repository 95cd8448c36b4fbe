import json
import re
from pathlib import Path

from playwright.sync_api import expect

from harness.waiting import wait_until
from tests.e2e.pages.visitors import (
    PASSWORD,
    VETERAN,
    button,
    copied,
    figure,
    flaws,
    heading,
    link,
    new_name,
    register,
    reveal,
    start_game,
    submit,
)
from tests.e2e.table import LAYOUT

NEW_PASSWORD = "slate over heather"


def section(page, name):
    return page.get_by_role("region", name=name, exact=True)


def sign_in(page, name, password=PASSWORD):
    submit(page, "Sign in", {"Name": name, "Password": password})


def test_a_refused_registration_says_why_and_keeps_what_was_typed(page, past, server):
    # A `next` that names a host is ignored, even when the host is this one.
    page.goto(f"/account?mode=register&next={server.url.removeprefix('http:')}/learn")
    name = page.get_by_label("Name")
    submit(page, "Create account", {"Name": VETERAN.upper(), "Password": PASSWORD})
    expect(name).to_have_accessible_description(re.compile("taken"))
    expect(name).to_be_focused()
    assert flaws(page) == []

    page.get_by_label("This account is a bot").check()
    submit(page, "Create account", {"Name": new_name()})
    expect(page).to_have_url("/profile")
    expect(page.get_by_text("Bot", exact=True)).to_be_visible()


def test_signing_in_brings_a_guests_games_and_signing_out_leaves_them(visit, page):
    name = register(visit())
    reveal(page, start_game(page, variant="classic", layout=LAYOUT), 0, 0)
    page.goto("/account")
    sign_in(page, name, "not the password")
    expect(page.get_by_role("alert")).to_have_text("That name and password do not match.")
    sign_in(page, name)
    expect(heading(page, name)).to_be_visible()
    expect(figure(page, "Games")).to_have_text("1")

    link(page, name).click()
    button(page, "Sign out").click()
    expect(heading(page, "Sign in")).to_be_visible()
    page.get_by_role("button", name="Menu").click()
    link(page, "Profile").click()
    expect(heading(page, "No finished games yet")).to_be_visible()


def test_a_new_password_signs_the_other_device_out(visit, page):
    name = register(page)
    other = visit()
    other.goto("/account?next=/learn")
    sign_in(other, name)
    expect(heading(other, "How to play")).to_be_visible()

    page.goto("/account")
    passwords = {"Current password": PASSWORD, "New password": NEW_PASSWORD}
    submit(section(page, "Password"), "Change password", passwords)
    expect(page.get_by_text("Your password has been changed.")).to_be_visible()

    link(other, name).click()
    sign_in(other, name, NEW_PASSWORD)
    expect(heading(other, name)).to_be_visible()


def test_a_forgotten_password_is_reset_through_the_mailed_link(visit, page, server):
    owner = visit()
    name = register(owner)
    address = f"{name}@example.com"
    owner.goto("/account")
    email = section(owner, "Email")
    submit(email, "Save email", {"Email": address, "Password": PASSWORD})
    expect(email).to_contain_text("This site sends no mail")

    def mailed_link(page_name):
        mails = (path.read_text() for path in (server.data_dir / "mail").glob("*"))
        text = "".join(mail for mail in mails if address in mail)
        return re.search(rf"(http\S+/{page_name}\?\S+)\n", text)

    phone = visit()
    phone.goto(wait_until(lambda: mailed_link("account"), "the confirmation mail")[1])
    expect(phone.get_by_text("Sign in to confirm your email address.")).to_be_visible()
    submit(phone, "Sign in", {"Name": name, "Password": PASSWORD})
    expect(phone.get_by_text("Your email address is confirmed.")).to_be_visible()
    email = section(phone, "Email")
    expect(email).to_contain_text(f"Password resets go to {address}.")
    expect(email.get_by_label("Email", exact=True)).to_have_value(address)

    page.goto("/account")
    link(page, "Forgot your password?").click()
    submit(page, "Ask for a link", {"Email": address})
    expect(heading(page, "Ask whoever runs this site")).to_be_visible()
    expect(page.get_by_text("on its way")).to_have_count(0)

    reset_link = wait_until(lambda: mailed_link("reset"), "the reset mail")[1]
    page.goto(reset_link)
    submit(page, "Set the password", {"New password": NEW_PASSWORD})
    sign_in(page, name, NEW_PASSWORD)
    expect(heading(page, name)).to_be_visible()

    page.goto(reset_link)
    expect(heading(page, "This link no longer works")).to_be_visible()
    expect(page.locator("form")).to_have_count(0)


def test_a_token_is_shown_once_and_works_until_it_is_revoked(visit, page):
    name = register(page)
    page.goto("/account")
    tokens = section(page, "Personal tokens")
    tokens.get_by_label("Read-only").check()
    submit(tokens, "Make a token", {"Token name": "<b>laptop</b>", "Password": PASSWORD})
    button(tokens, "Copy").click()
    expect(page.get_by_text("Token copied.")).to_be_visible()
    expect(tokens.get_by_role("listitem")).to_contain_text("<b>laptop</b>")
    assert flaws(page) == []
    secret = copied(page)
    client = visit(extra_http_headers={"Authorization": f"Bearer {secret}"}).request
    assert client.get("/api/v1/me/").json()["username"] == name
    assert client.post("/api/v1/me/privacy/", data={"private": True}).status == 403
    expect(tokens.get_by_role("listitem")).to_contain_text("Read-only")

    page.reload()
    button(tokens, "Revoke <b>laptop</b>").click()
    expect(page.get_by_label("Your new token")).to_have_count(0)
    button(page.get_by_role("dialog"), "Revoke").click()
    expect(tokens).to_contain_text("You have no tokens.")
    assert client.get("/api/v1/me/").status == 401


def test_my_data_can_be_downloaded_and_then_deleted(page):
    name = register(page)
    game = reveal(page, start_game(page, variant="classic", layout=LAYOUT), 0, 0)
    page.goto("/account")
    with page.expect_download() as download:
        button(page, "Download my data").click()
    data = json.loads(Path(download.value.path()).read_text())
    assert (data["player"]["username"], data["games"][0]["id"]) == (name, game["id"])

    button(page, "Delete my account").click()
    dialog = page.get_by_role("dialog")
    submit(dialog, "Delete for good", {"Password": "not the password"})
    expect(dialog.get_by_label("Password")).to_have_attribute("aria-invalid", "true")
    submit(dialog, "Delete for good", {"Password": PASSWORD})
    expect(heading(page, "Sign in")).to_be_visible()
    page.goto(f"/games/{game['id']}")
    expect(heading(page, "There is no such game")).to_be_visible()


def test_a_name_is_refused_beside_its_field_and_reported_from_its_profile(visit, page):
    name = register(visit())
    page.goto("/account?mode=register")
    submit(page, "Create account", {"Name": "Admin", "Password": PASSWORD})
    expect(page.get_by_text("That name is reserved.")).to_be_visible()
    register(page)
    page.goto(f"/players/{name}")
    page.get_by_role("button", name="Report this name").click()
    page.get_by_role("button", name="Report", exact=True).click()
    expect(page.get_by_text("Staff will look at this name.")).to_be_visible()
