"""The operator's pages as HTML. Raw HTML stays text, and a link can run no script."""

from django.utils.safestring import SafeString
from markdown_it import MarkdownIt

# The lines of a postal address are meant as they were typed.
# The content security policy would block a picture from another host.
PARSER = MarkdownIt("js-default", {"breaks": True}).disable("image")


def html_of(text: str, title: str) -> SafeString:
    """To go under a heading that has the title."""
    tokens = PARSER.parse(text)
    if tokens and tokens[0].type == "heading_open" and tokens[1].content == title:
        del tokens[:3]
    for token in tokens:
        token.tag = "h2" if token.tag == "h1" else token.tag
        # A column's alignment, which the policy would block too.
        token.attrs.pop("style", None)
    return SafeString(PARSER.renderer.render(tokens, PARSER.options, {}))
