"""Follows a site's feed, and posts each event to a chat's webhook.

    python3 docs/example_feed.py SERVER WEBHOOK [FILE]

FILE remembers how far it has come, so either side can restart. It needs only the standard library.
"""

import json
import sys
import time
from http.client import HTTPException
from pathlib import Path
from typing import Any
from urllib.request import Request, urlopen

NEWS = {
    "record": "A new record at {variant} {level}, by {first}",
    "daily": "{first} won the {variant} {level} daily of {date}",
    "race": "{first} came first in a race at {variant} {level}",
    "design": "{first} published {title}",
}


def post(webhook: str, event: dict[str, Any]) -> None:
    first = event["players"][0]["username"] or "A private player"
    text = f"{NEWS[event['kind']].format(first=first, **event)}: {event['url']}"
    # Titles and names are players' own text, which must not summon a whole channel.
    body = {"content": text, "allowed_mentions": {"parse": []}}
    headers = {"Content-Type": "application/json", "User-Agent": "surefoot-feed"}
    urlopen(Request(webhook, json.dumps(body).encode(), headers), timeout=30).close()


def follow(server: str, webhook: str, file: str = "feed.cursor") -> None:
    memory = Path(file)
    while True:
        try:
            cursor = memory.read_text() if memory.exists() else "now"
            with urlopen(f"{server}/api/v1/feed/?after={cursor}", timeout=30) as answer:
                page = json.load(answer)
            for event in page["results"]:
                post(webhook, event)
                memory.write_text(event["id"])
            memory.write_text(page["cursor"])
            if page["more"]:
                continue
        except (OSError, HTTPException) as error:
            print(f"Trying again: {error}", file=sys.stderr)
        time.sleep(2)


if __name__ == "__main__":
    follow(*sys.argv[1:])
