"""Finds text that does not fit, and makes a pseudo-language to bring it out."""

import re

from tests.e2e.browsing import scrolls_sideways

# Strips and tables that are meant to scroll sideways when they must.
SCROLLERS = ".doors, .learn-contents, .learn-lessons, .table-frame"

SPILLING = """scrollers => {
    const spills = (text, holder) => {
        for (let box = holder; box; box = box.parentElement) {
            if (box.matches(scrollers)) return false;
            const {display, position, overflowY} = getComputedStyle(box);
            if (display === "inline" || display === "contents") continue;
            const {left, right, bottom} = box.getBoundingClientRect();
            if (text.left < left - 1 || text.right > right + 1) return true;
            if (/hidden|clip/.test(overflowY) && text.bottom > bottom + 3) return true;
            if (/absolute|fixed/.test(position)) break;
        }
        return text.left < -1 || text.right > document.documentElement.clientWidth + 1;
    };
    const found = [];
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    while (walker.nextNode()) {
        const holder = walker.currentNode.parentElement;
        const words = walker.currentNode.data.trim();
        if (!/\\p{L}/u.test(words) || holder.closest(".visually-hidden, svg, bdi")) continue;
        if (!holder.checkVisibility({opacityProperty: true, visibilityProperty: true})) continue;
        const range = new Range();
        range.selectNode(walker.currentNode);
        const text = range.getBoundingClientRect();
        if (text.width && spills(text, holder)) found.push(words);
    }
    return found;
}"""


def overflows(page, scrollers=SCROLLERS):
    return page.evaluate(SPILLING, scrollers) + ["It scrolls sideways."] * scrolls_sideways(page)


def stretched(part):
    """A parsed Fluent pattern with its vowels doubled, which makes it about a third longer."""
    if isinstance(part, str):
        return re.sub(r"<[^>]*>|([aeiouy])", lambda found: found[0] + (found[1] or ""), part)
    if isinstance(part, list):
        return [stretched(each) for each in part]
    if "variants" in part:
        return {**part, "variants": [with_long_value(each) for each in part["variants"]]}
    return part


def with_long_value(entry):
    return {**entry, "value": stretched(entry["value"])}


def speak_at_length(page):
    def answer(route):
        messages = route.fetch().json()["body"]
        route.fulfill(json={"body": [with_long_value(each) for each in messages]})

    page.route("**/messages/en/*.json", answer)
