from dataclasses import replace
from datetime import timedelta
from typing import Any

from django import forms
from django.utils.safestring import SafeString

from puzzles import curation
from puzzles.drawing import draw_board
from puzzles.engine.geometry.grid import Cell
from puzzles.engine.notation import MAX_PUZ_BYTES, is_puz, read_board, read_puz
from puzzles.engine.rules.board import InvalidBoard
from puzzles.engine.variants import ALL_DAILY_KINDS, VARIANTS
from puzzles.models import UNUSED, Puzzle, today

DAILY_KINDS_BY_NAME = {f"{kind.variant.name} {kind.level.name}": kind for kind in ALL_DAILY_KINDS}
FURTHEST_DAILY = timedelta(days=3660)
LISTED_BOARDS = 200


class ImportForm(forms.Form):
    variant = forms.TypedChoiceField(
        choices=[(name, each.title) for name, each in VARIANTS.items() if each.guaranteed],
        coerce=VARIANTS.__getitem__,
        help_text="The level follows from the board's size, and the solver finds the grade.",
    )
    file = forms.FileField(required=False, help_text="A grid as text or CSV, MBF, RAWVF or .puz.")
    text = forms.CharField(
        label="Or paste",
        required=False,
        strip=False,
        widget=forms.Textarea({"class": "board-text", "spellcheck": "false", "wrap": "off"}),
        help_text="A row a line, with * for a mine and . for a safe cell; or MBF in hexadecimal.",
    )
    start = forms.RegexField(
        r"^\(?\d{1,3} ?[, ] ?\d{1,3}\)?$",
        required=False,
        strip=True,
        widget=forms.TextInput({"placeholder": "row, col"}),
        error_messages={"invalid": "Give a row and a column, such as 4, 12."},
        help_text="Counted from 0. Leave it empty for the start that gives the lowest grade.",
    )
    state = forms.TypedChoiceField(
        label="Keep in",
        choices=[
            (Puzzle.State.RESERVED, "The reserve, to schedule as a daily"),
            (Puzzle.State.POOLED, "The pool, to be dealt as a ranked game"),
            (Puzzle.State.COLLECTED, "A collection, unranked: any size that needs no guess"),
        ],
        coerce=Puzzle.State,
        initial=Puzzle.State.RESERVED,
        help_text="Choose the pool only for a board that no player can have seen.",
    )

    stuck: SafeString | None = None

    def clean_start(self) -> Cell | None:
        numbers = self.cleaned_data["start"].strip("()").replace(",", " ").split()
        return Cell(*map(int, numbers)) if numbers else None

    def clean(self) -> None:
        if self.errors:
            return
        file, text = self.cleaned_data["file"], self.cleaned_data["text"]
        if bool(file) == bool(text.strip()):
            raise forms.ValidationError("Either choose a file or paste a board.")
        # One byte past the limit is enough for the reader to refuse the file.
        data = file.read(MAX_PUZ_BYTES + 1) if file else text.encode()
        try:
            level = self.cleaned_data["source"] = read_puz(data) if is_puz(data) else None
            board = level.board if level else read_board(data)
        except InvalidBoard as error:
            self.add_error("file" if file else "text", str(error))
        else:
            self.cleaned_data["board"] = replace(board, start=self.cleaned_data["start"])

    def save(self) -> Puzzle | None:
        """The new puzzle, or None with the reason added to the form's errors."""
        variant, board, state, source = (
            self.cleaned_data[name] for name in ("variant", "board", "state", "source")
        )
        try:
            return curation.import_board(variant, board, state, source)
        except (InvalidBoard, curation.Refused) as error:
            reason, _, position = str(error).partition("\n")
            self.add_error(None, reason)
            if position:
                self.stuck = draw_board(board, variant, position)
            return None


class DailyForm(forms.Form):
    date = forms.DateField(
        widget=forms.DateInput({"type": "date"}, "%Y-%m-%d"),
        help_text="A future day. It begins at 00:00 UTC.",
    )
    kind = forms.TypedChoiceField(
        label="Daily",
        choices=[
            (name, f"{kind.variant.title} {kind.level.name} ({kind.grade})")
            for name, kind in DAILY_KINDS_BY_NAME.items()
        ],
        coerce=DAILY_KINDS_BY_NAME.__getitem__,
    )
    puzzle = forms.ModelChoiceField(
        Puzzle.objects.filter(state__in=UNUSED),
        label="Board",
        required=False,
        error_messages={"invalid_choice": "That board is no longer pooled or reserved."},
        help_text="It must have the daily's variant, level and grade.",
    )

    def __init__(self, *args: Any, chosen: Puzzle | None, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["date"].widget.attrs |= {
            "min": today() + timedelta(days=1),
            "max": today() + FURTHEST_DAILY,
        }
        # The pool is too long for a menu, so a pooled board is chosen from its own page.
        reserve = (
            Puzzle.objects.filter(state=Puzzle.State.RESERVED)
            .defer("proof", "shape")
            .order_by("-pk")
        )
        boards = dict.fromkeys(filter(None, [chosen, *reserve[:LISTED_BOARDS]]))
        self.fields["puzzle"].widget.choices = [
            ("", "A newly generated board"),
            *((board.pk, f"{board}, 3BV {board.bbbv}") for board in boards),
        ]

    def clean(self) -> None:
        if self.cleaned_data.get("date", today()) > today() + FURTHEST_DAILY:
            self.add_error("date", "That is more than ten years away.")
