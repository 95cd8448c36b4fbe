import re

from playwright.sync_api import expect

from tests.e2e.browsing import DEVICES, PHONES, become_guest, post
from tests.e2e.pages.race_clock import move_to
from tests.e2e.pages.visitors import (
    PASSWORD,
    button,
    flaws,
    heading,
    register,
    reveal,
    start_game,
    submit,
)
from tests.e2e.play.network import my_games
from tests.e2e.player import click, win
from tests.e2e.table import Table

TWO_CLICKS = [".*..", "....", "....", "...."]
HELD_LOCKS = "navigator.locks.query().then(({held}) => held.map(({name}) => name))"


def make_race(host, friend):
    for page in (host, friend):
        become_guest(page)
    race = post(host, "races/", {"variant": "tametsi", "level": "intermediate"})["id"]
    post(friend, f"races/{race}/join/")
    return race


def start_race(server, host, friend, countdown=0):
    race = make_race(host, friend)
    post(host, f"races/{race}/start/")
    move_to(server, race, "starts_at", countdown)
    host.goto(f"/races/{race}")
    return race


def press(page, name):
    button(page, name).click()


def test_two_browsers_race_from_the_link_to_the_rematch(visit):
    host, friend, late = visit(), visit(DEVICES[next(iter(PHONES))]), visit()
    hosts_table, friends_table = Table(host), Table(friend)
    host.goto("/races")
    press(host, "Make a race")
    link = host.get_by_label("The race's link").input_value()
    expect(host.get_by_role("button", name="Start the race")).to_be_disabled()
    assert flaws(host) == []

    friend.goto(link)
    press(friend, "Join the race")
    expect(friend.get_by_role("status").filter(has_text="starts the race")).to_be_visible()
    press(host, "Start the race")
    assert hosts_table.ready().rows() == friends_table.ready().rows()
    expect(hosts_table.button("Hint")).to_have_count(0)
    clock = host.get_by_role("timer", name="Time")
    expect(clock).not_to_have_text(clock.text_content())

    click(friends_table, 0, 0)
    friends_table.settle()
    opened = friends_table.rows()
    friend.reload()
    assert friends_table.ready().rows() == opened != hosts_table.rows()
    expect(host.get_by_role("progressbar").nth(1)).not_to_have_attribute("value", "0")
    late.goto(link)
    expect(late.get_by_role("heading", name="It has started")).to_be_visible()

    win(hosts_table)
    expect(hosts_table.result).to_contain_text("1st")
    expect(friend.get_by_role("list", name="Progress")).to_contain_text(re.compile(r"\d\.\d\d"))
    assert flaws(friend) == []
    press(friend, "Give up")
    friend.get_by_role("dialog").get_by_role("button", name="Give up").click()
    expect(host.get_by_role("heading", name="You won the race")).to_be_visible()
    expect(friend.get_by_role("heading", name="You came 2nd")).to_be_visible()
    expect(late.get_by_role("link", name="Replay of")).to_have_count(2)
    assert flaws(friend) == []

    press(friend, "Rematch")
    for page in (host, late):
        press(page, "Join the rematch")
    expect(friend.get_by_role("heading", name="3 of 8")).to_be_visible()
    assert host.url == late.url == friend.url != link

    late.goto(link)
    late.get_by_role("link", name="Replay of").last.click()
    late.get_by_role("link", name="Race this replay").click()
    against = Table(late).ready()
    theirs = late.get_by_role("progressbar").nth(1)
    assert theirs.evaluate("bar => bar.value") == 0
    click(against, 0, 0)
    expect(theirs).not_to_have_js_property("value", 0, timeout=120_000)
    win(against)
    expect(against.result).to_contain_text(re.compile(r"the board that guest-\w+ did not"))


def test_when_the_host_leaves_the_next_player_can_start(visit):
    host, friend, third = visit(), visit(), visit()
    race = make_race(host, friend)
    become_guest(third)
    post(third, f"races/{race}/join/")
    for page in (host, friend):
        page.goto(f"/races/{race}")
    expect(friend.get_by_text("starts the race")).to_be_visible()
    press(host, "Leave")
    expect(button(host, "Join the race")).to_be_visible()
    press(friend, "Start the race")
    Table(friend).ready()
    expect(heading(host, "It has started")).to_be_visible()


def test_an_update_waits_from_the_countdown_on(visit, server, page, table):
    start_race(server, page, visit(), countdown=5)
    expect(page.get_by_text("Starts in")).to_be_visible()
    table.settle()
    assert "surefoot.playing" in page.evaluate(HELD_LOCKS)
    table.ready().settle()
    assert "surefoot.playing" in page.evaluate(HELD_LOCKS)


def test_giving_up_offline_is_shown_and_kept(visit, server, page, table):
    context = page.context
    start_race(server, page, visit())
    table.ready()
    context.set_offline(True)
    press(page, "Give up")
    page.get_by_role("dialog").get_by_role("button", name="Give up").click()
    expect(page.locator(".notice")).to_contain_text("will be given up")
    expect(button(page, "Give up")).to_be_disabled()
    page.close()
    context.set_offline(False)

    later = context.new_page()
    with later.expect_response("**/resign/"):
        later.goto("/learn")
    assert [game["status"] for game in my_games(later)] == ["abandoned"]


def test_a_races_game_has_no_aids_at_its_own_address(visit, server, page, table):
    start_race(server, page, visit())
    table.ready().cell(0, 0).click()
    table.open(f"/play/game/{table.game()['id']}")
    expect(page.get_by_role("button", name=re.compile("Hint|Pause"))).to_have_count(0)


def test_signing_in_again_leads_back_to_the_race(visit, server, page, table):
    name = register(page)
    race = start_race(server, page, visit())
    table.ready()
    # Its next poll would take the board away.
    page.route("**/api/v1/races/*/", lambda route: route.abort())
    post(page, "auth/logout/")
    table.cell(0, 0).click()
    page.get_by_role("link", name="Sign in to continue").click()
    submit(page, "Sign in", {"Name": name, "Password": PASSWORD})
    expect(page).to_have_url(f"/races/{race}")


def test_a_replay_is_raced_from_the_start_and_can_be_raced_again(page, table, past):
    replay = f"/games/{past['lost']}"
    page.goto(replay)
    page.get_by_role("link", name="Play this board").click()
    table.ready().cell(6, 0).click()
    table.settle()
    press(page, "Pause")
    expect(button(page, "Resume")).to_be_visible()

    page.goto(replay)
    page.get_by_role("link", name="Race this replay").click()
    table.shows(6, 0, "start")
    table.cell(6, 0).click()
    post(page, f"games/{table.game()['id']}/pause/")
    page.reload()
    press(page, "Resume")
    table.shows(6, 0, "0")
    table.cell(0, 0).click()
    press(page, "Race it again")
    table.shows(6, 0, "start")
    expect(page.get_by_role("progressbar")).to_have_count(2)


def test_clearing_a_board_more_slowly_than_its_replay_is_no_win(page, table):
    game = start_game(page, variant="classic", layout=TWO_CLICKS)
    at_once = [{"action": "reveal", "row": place, "col": place} for place in (3, 0)]
    assert post(page, f"games/{game['id']}/moves/", {"seq": 0, "moves": at_once})["status"] == "won"
    table.open(f"/races?against={game['id']}")
    table.shows(3, 3, "start")
    table.cell(3, 3).click()
    table.shows(3, 3, "0")
    table.settle()
    table.cell(0, 0).click()
    expect(heading(page, "The replay was faster")).to_be_visible()


def test_a_tentaizus_replay_waits_for_start(page, table):
    game = start_game(page, variant="tentaizu", level="standard")
    post(page, f"games/{game['id']}/resign/")
    page.goto(f"/races?against={game['id']}")
    press(page, "Start")
    expect(table.ready().page.get_by_role("progressbar")).to_have_count(2)


def test_a_game_that_was_carried_on_cannot_be_raced(page):
    game = start_game(page, variant="classic", layout=TWO_CLICKS)
    reveal(page, reveal(page, game, 3, 3), 0, 1)
    carried = post(page, f"games/{game['id']}/carry-on/")
    assert reveal(page, carried, 0, 0)["status"] == "won"
    page.goto(f"/races?against={carried['id']}")
    expect(page.get_by_text("so it cannot be raced")).to_be_visible()


def test_a_lost_connection_is_reported_until_it_is_back(visit, server, page, table):
    start_race(server, page, visit())
    table.ready()
    warning = page.get_by_role("alert").filter(has_text="Connection lost")
    page.context.set_offline(True)
    expect(warning).to_be_in_viewport()
    page.context.set_offline(False)
    expect(warning).to_have_count(0)
