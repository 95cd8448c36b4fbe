"""Screens, and what any page can be asked."""

from harness.environment import ROOT

CHROMIUM_FLAGS = ["--disable-gpu", "--disable-quic"]

SMALL_PHONE = {"viewport": {"width": 360, "height": 740}, "has_touch": True, "is_mobile": True}
PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}
SIDEWAYS = {**PHONE, "viewport": {"width": 844, "height": 390}}
DESKTOP = {"viewport": {"width": 1280, "height": 800}}
DEVICES = {"360x740": SMALL_PHONE, "390x844": PHONE, "1280x800": DESKTOP}
PHONES = ["360x740", "390x844"]

AXE = ROOT / "frontend" / "node_modules" / "axe-core" / "axe.min.js"

SET_HIDDEN = """(hidden) => {
    Object.defineProperty(document, "hidden", {value: hidden, configurable: true});
    document.dispatchEvent(new Event("visibilitychange"));
}"""


def post(page, path, body=None):
    """Call the API as the page's visitor."""
    token = page.request.get("/api/v1/auth/session/").json()["csrf_token"]
    answer = page.request.post(f"/api/v1/{path}", data=body or {}, headers={"X-CSRFToken": token})
    assert answer.ok, answer.text()
    return answer.json() if answer.body() else None


def become_guest(page):
    if not page.request.get("/api/v1/auth/session/").json()["player"]:
        post(page, "auth/guest/", {"cookie": True})


def serious_violations(page):
    """What axe-core finds serious or critical on the page as it is, in both themes."""
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE.read_text() + ";0")
    found = []
    for theme in ("dark", "light"):
        # Without motion no colour is caught halfway through a fade.
        page.emulate_media(color_scheme=theme, reduced_motion="reduce")
        violations = page.evaluate("axe.run({resultTypes: ['violations']}).then(r => r.violations)")
        found += [
            f"{theme}: {violation['id']}: {node['html'][:120]}: {node['failureSummary']}"
            for violation in violations
            if violation["impact"] in ("serious", "critical")
            for node in violation["nodes"]
        ]
    return found


def scrolls_sideways(page):
    return page.evaluate("document.documentElement.scrollWidth") > page.viewport_size["width"]
