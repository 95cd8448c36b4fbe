"""Real touch input, sent to the browser the way a screen would send it."""

import time

# The contact patch of a fingertip, within which browsers look for something clickable.
RADIUS_PX = 14


class Fingers:
    def __init__(self, table):
        self.table = table
        self._browser = table.page.context.new_cdp_session(table.page)

    def _send(self, kind, points, **more):
        touches = [
            {"x": x, "y": y, "id": number, "radiusX": RADIUS_PX, "radiusY": RADIUS_PX}
            for number, (x, y) in enumerate(points)
        ]
        event = {"type": kind, "touchPoints": touches, **more}
        self._browser.send("Input.dispatchTouchEvent", event)

    def down(self, *points):
        self._send("touchStart", points)

    def slide(self, starts, ends, steps=6):
        for step in range(1, steps + 1):
            share = step / steps
            self._send(
                "touchMove",
                [
                    (x + (end_x - x) * share, y + (end_y - y) * share)
                    for (x, y), (end_x, end_y) in zip(starts, ends, strict=True)
                ],
            )

    def up(self):
        self._send("touchEnd", [])

    def tap(self, row, col):
        self.table.page.touchscreen.tap(*self.table.centre(row, col))

    def tap_at(self, x, y):
        """Both events carry one time, so that a busy machine cannot turn the tap into a hold."""
        now = time.time()
        self._send("touchStart", [(x, y)], timestamp=now)
        self._send("touchEnd", [], timestamp=now)

    def hold_until(self, row, col, face):
        self.down(self.table.centre(row, col))
        self.table.shows(row, col, face)
        self.up()
