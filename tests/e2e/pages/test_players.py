from playwright.sync_api import expect

from tests.e2e.pages.visitors import (
    RIVALS,
    VETERAN,
    button,
    flaws,
    heading,
    link,
    register,
    rows,
)


def test_a_rival_is_found_followed_and_ranked_apart(page, past):
    register(page)
    page.goto("/leaderboards?variant=classic&order=time")
    link(page, "rival1").click()
    expect(rows(page, "Personal bests")).to_contain_text("11.00 s")
    button(page, "Follow rival1").click()
    expect(button(page, "Unfollow rival1")).to_be_visible()

    page.goto("/players")
    page.get_by_label("Find a player by name").fill("þÓr")
    button(page, f"Follow {VETERAN}").click()
    expect(page.get_by_role("list", name="Followed players").get_by_role("link")).to_have_count(2)
    assert flaws(page) == []

    page.goto("/leaderboards?variant=classic&order=time")
    button(page, "Filters").click()
    page.get_by_label("Only players I follow").check()
    expect(rows(page, "Ranking").locator(".ranks-name")).to_have_text(["rival1", VETERAN])

    link(page, VETERAN).click()
    expect(rows(page, "Games").first).to_contain_text("Lost")
    rows(page, "Personal bests").get_by_role("link", name=f"of {RIVALS + 1}").click()
    expect(rows(page, "Ranking").locator(".ranks-name")).to_have_text([VETERAN])
    link(page, "Show everyone").click()
    expect(link(page, "rival1")).to_be_visible()


def test_a_private_profile_shows_to_its_owner_alone(visit, page):
    name = register(page)
    page.goto("/account")
    page.get_by_label("Keep my profile private").check()
    expect(page.get_by_text("Your profile is now private.")).to_be_visible()
    link(page, "Your profile").click()
    expect(page.get_by_text("only you can see this page")).to_be_visible()

    stranger = visit()
    stranger.goto(f"/players/{name}")
    expect(heading(stranger, "There is no public profile here")).to_be_visible()
