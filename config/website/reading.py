"""The front page, Learn and its lessons as plain HTML, for a reader without scripts.

Learn's words are the site's own catalogue, whose keys are `learn-CHAPTER-NUMBER-KIND` in the order
of reading. The site's build leaves a copy for the server.
"""

import re
from collections.abc import Iterator
from functools import cache
from itertools import groupby
from pathlib import Path
from typing import Any, NamedTuple

from django.conf import settings
from django.template.loader import render_to_string
from django.utils.html import format_html, format_html_join
from django.utils.safestring import mark_safe
from django.utils.translation import get_language
from django.utils.translation import gettext as _
from fluent.runtime import FluentBundle, FluentResource
from fluent.syntax.ast import Message

from puzzles import pictures, wording
from puzzles.engine.coach.lessons import all_lessons, position_of
from puzzles.engine.variants import VARIANTS
from puzzles.translating import translate

FIRST_CHAPTER, TECHNIQUES = "basics", "techniques"
KEY = re.compile(r"learn-(?P<chapter>\w+)-(?:\d+-)?(?P<kind>\w+)")
# Each kind's element, and the one that holds a run of them. A diagram needs the script.
ELEMENTS = {
    "lead": ("", "p"),
    "h2": ("", "h2"),
    "p": ("", "p"),
    "li": ("ul", "li"),
    "dt": ("dl", "dt"),
    "dd": ("dl", "dd"),
}

Passages = list[tuple[str, str]]


class Article(NamedTuple):
    title: str
    lead: str
    html: str


def front_page(tagline: str) -> str:
    variants = [
        (translate(variant.title), translate(variant.summary)) for variant in VARIANTS.values()
    ]
    return _render("front", tagline=tagline, variants=variants)


def learn_paths() -> list[str]:
    lessons = [f"/learn/{TECHNIQUES}/{lesson.technique}" for lesson in all_lessons()]
    return [*map(_path_of, _chapters()), *lessons]


def learn(path: str) -> Article | None:
    """`path` is what follows /learn/."""
    chapter, _slash, technique = path.partition("/")
    if chapter == TECHNIQUES:
        return _lesson(technique) if technique else _list_of_lessons()
    if technique or chapter == FIRST_CHAPTER:
        return None
    return _chapter(chapter or FIRST_CHAPTER)


def chapter_title(chapter: str) -> str:
    return dict(_chapters().get(chapter, [])).get("title", "")


def kind_name(variant: str, level: str) -> str:
    rules = VARIANTS[variant]
    if len(rules.levels) == 1:
        return translate(rules.title)
    levels = {"beginner": _("Beginner"), "intermediate": _("Intermediate"), "expert": _("Expert")}
    names = {"variant": translate(rules.title), "level": levels.get(level, _("Custom"))}
    return _("{variant} {level}").format(**names)


def _chapter(name: str) -> Article | None:
    passages = [(kind, text) for kind, text in _chapters().get(name, []) if kind in ELEMENTS]
    if not passages:
        return None
    runs = []
    for holder, run in groupby(passages, lambda passage: ELEMENTS[passage[0]][0]):
        elements = ((ELEMENTS[kind][1], text) for kind, text in run)
        html = format_html_join("\n", "<{0}>{1}</{0}>", elements)
        runs.append(format_html("<{0}>{1}</{0}>", holder, html) if holder else html)
    return Article(chapter_title(name), passages[0][1], _render("chapter", runs=runs))


def _list_of_lessons() -> Article:
    lessons = [(lesson.technique, wording.title(lesson.technique)) for lesson in all_lessons()]
    titles = ", ".join(title for _technique, title in lessons)
    return Article(chapter_title(TECHNIQUES), titles, _render("lessons", lessons=lessons))


def _lesson(technique: str) -> Article | None:
    for lesson in all_lessons():
        if lesson.technique == technique:
            worded = wording.document(lesson)
            picture = mark_safe(pictures.svg_of(position_of(lesson.technique)))
            html = _render(
                "lesson",
                lesson=worded,
                picture=picture,
                mines=_("Mines on the board: {count}").format(count=lesson.mines),
                answer=_("The answer"),
            )
            return Article(worded["title"], worded["text"], html)
    return None


def _render(name: str, **context: Any) -> str:
    contents = [(_path_of(chapter), chapter_title(chapter)) for chapter in _chapters()]
    context |= {"contents": contents, "language": get_language()}
    return render_to_string(f"website/reading/{name}.html", context)


def _path_of(chapter: str) -> str:
    return "/learn" if chapter == FIRST_CHAPTER else f"/learn/{chapter}"


def _chapters() -> dict[str, Passages]:
    return _read_chapters(settings.SITE_DIR, get_language())


@cache
def _read_chapters(site: Path, language: str) -> dict[str, Passages]:
    """Each chapter's passages, with their kinds."""
    chapters: dict[str, Passages] = {}
    # Django's codes are in lower case, and the folders' are not.
    for file in site.glob("messages/*/learn.ftl"):
        if file.parent.name.lower() == language.lower():
            for key, text in _messages_in(file, language):
                if parts := KEY.fullmatch(key):
                    chapters.setdefault(parts["chapter"], []).append((parts["kind"], text))
    return chapters


def _messages_in(file: Path, language: str) -> Iterator[tuple[str, str]]:
    """In order, and without their tags."""
    resource = FluentResource(file.read_text(encoding="utf-8"))
    bundle = FluentBundle([language], use_isolating=False)
    bundle.add_resource(resource)
    for entry in resource.body:
        if isinstance(entry, Message) and (pattern := bundle.get_message(entry.id.name).value):
            text, _errors = bundle.format_pattern(pattern)
            yield entry.id.name, re.sub(r"</?\w+/?>", "", str(text)).replace("\n", " ")
