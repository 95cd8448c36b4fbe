"""Parses one desktop replay from standard input, and prints its board and mouse events as JSON.

ms-toollib can abort, loop or ask for gigabytes on a malformed file, so this runs as a program of
its own, under limits. It imports nothing of the project's, and prints nobody's name.
"""

import json
import resource
import sys

MAX_SECONDS = 1
MAX_BYTES = 512 * 2**20


def main(kind: str) -> None:
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    resource.setrlimit(resource.RLIMIT_CPU, (MAX_SECONDS, MAX_SECONDS))
    if sys.platform == "linux":  # macOS has no such limit
        resource.setrlimit(resource.RLIMIT_AS, (MAX_BYTES, MAX_BYTES))
    import ms_toollib  # noqa: PLC0415 (only under the limits)

    video = getattr(ms_toollib, f"{kind.capitalize()}Video")(raw_data=sys.stdin.buffer.read())
    video.parse()
    events, pixels = [], video.pix_size
    for each in video.events:
        if each.event.is_mouse() and (mouse := each.event.unwrap_mouse()).mouse != "mv":
            events.append(
                [round(1000 * each.time), mouse.mouse, mouse.y // pixels, mouse.x // pixels]
            )
    layout = ["".join("*" if number == -1 else "." for number in row) for row in video.board]
    json.dump({"layout": layout, "events": events}, sys.stdout)


if __name__ == "__main__":
    main(sys.argv[1])
