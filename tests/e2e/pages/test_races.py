import re

from playwright.sync_api import expect

from tests.e2e.browsing import DEVICES, PHONES
from tests.e2e.pages.visitors import button, flaws
from tests.e2e.player import click, win
from tests.e2e.table import Table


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
