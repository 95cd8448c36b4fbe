from collections import Counter
from contextlib import suppress
from uuid import UUID

from django import forms
from django.contrib import admin, messages
from django.contrib.admin.helpers import ACTION_CHECKBOX_NAME
from django.core.exceptions import ValidationError
from django.db.models import QuerySet
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.urls import URLPattern
from django.utils.http import content_disposition_header

from puzzles import curation
from puzzles.admin import walkthrough
from puzzles.admin.base import READ, WRITE, CappedPaginator, ToolAdmin
from puzzles.admin.forms import ImportForm
from puzzles.dailies import scheduling
from puzzles.drawing import draw_board
from puzzles.engine.notation import write_mbf, write_text
from puzzles.engine.rules.grades import Grade, proof_grade
from puzzles.engine.rules.proof import InvalidProof
from puzzles.models import PRIVATE, UNUSED, Puzzle
from puzzles.pool.waiting import nudge_workers
from puzzles.sharing import puz_of

MAX_VERIFIED_AT_ONCE = 100
MAX_LISTED = 20
# The fields in which the list says which boards were chosen, and for what.
SELECTION = ("action", "select_across", ACTION_CHECKBOX_NAME)


def _all_but_drafts() -> QuerySet[Puzzle]:
    return Puzzle.objects.exclude(state__in=PRIVATE)


class PuzzleAdmin(ToolAdmin[Puzzle]):
    list_display = ["number", "variant", "level", "grade", "state", "bbbv", "created_at"]
    list_filter = ["state", "variant", "level", "grade"]
    search_fields = ["id"]
    search_help_text = "A puzzle's number, or the id in a shared link."
    actions = ["verify_again", "retire"]
    # Nothing here may count or sort the whole table.
    ordering = ["-id"]
    sortable_by = ()
    paginator = CappedPaginator
    show_full_result_count = False
    show_facets = admin.ShowFacets.NEVER

    def get_urls(self) -> list[URLPattern]:
        view, change = self.has_view_permission, self.has_change_permission
        return [
            self.route("", "changelist", self.changelist_view, view, READ + WRITE),
            self.route("add/", "add", self.import_page, self.has_add_permission, READ + WRITE),
            self.route("<int:pk>/change/", "change", self.board_page, view, READ),
            self.route("<object_id>/history/", "history", self.history_view, view, READ),
            self.route("<int:pk>/proof/", "proof", self.proof_page, view, READ),
            self.route("<int:pk>/export.<extension>", "export", self.export, view, READ),
            self.route("<int:pk>/verify/", "verify", self.verify_one, change, WRITE),
            self.route("<int:pk>/retire/", "retire", self.retire_one, change, WRITE),
        ]

    def get_queryset(self, request: HttpRequest) -> QuerySet[Puzzle]:
        return _all_but_drafts().defer("proof", "shape").order_by(*self.ordering)

    def get_search_results(
        self, request: HttpRequest, queryset: QuerySet[Puzzle], search_term: str
    ) -> tuple[QuerySet[Puzzle], bool]:
        if not (term := search_term.strip().removeprefix("#")):
            return queryset, False
        with suppress(ValueError):
            return queryset.filter(public_id=UUID(term)), False
        with suppress(ValueError):
            return queryset.filter(pk=int(term)), False
        return queryset.none(), False

    @admin.display(description="Puzzle")
    def number(self, puzzle: Puzzle) -> str:
        return f"#{puzzle.pk}"

    def board_page(self, request: HttpRequest, pk: int) -> HttpResponse:
        puzzle = get_object_or_404(_all_but_drafts(), pk=pk)
        kind = scheduling.daily_kind(puzzle.variant, puzzle.level)
        counts: Counter[Grade] = Counter()
        fault = None
        if puzzle.grade:
            try:
                counts.update(step.grade for step in walkthrough.checked_steps(puzzle))
            except InvalidProof as error:
                fault = error
        return self.page(
            request,
            "board.html",
            title=str(puzzle),
            puzzle=puzzle,
            drawing=draw_board(puzzle.board, puzzle.rules),
            step_counts=[f"{counts[grade]} {grade}" for grade in Grade if counts[grade]],
            proof_fault=fault,
            export_forms=_export_forms(puzzle),
            entries=puzzle.entries.select_related("collection"),
            cells=puzzle.board.geometry.all.bit_count(),
            daily_grade=kind.grade if kind else None,
            can_change=self.has_change_permission(request),
        )

    def proof_page(self, request: HttpRequest, pk: int) -> HttpResponse:
        puzzle = get_object_or_404(_all_but_drafts(), pk=pk)
        try:
            steps = walkthrough.checked_steps(puzzle)
            field = forms.IntegerField(min_value=1, max_value=len(steps))
            number = field.clean(request.GET.get("step", 1))
        except (InvalidProof, ValidationError) as error:
            raise Http404("There is no such step.") from error
        hardest = proof_grade(puzzle.grade)
        later = enumerate(steps[number:], start=number + 1)
        return self.page(
            request,
            "proof.html",
            title=f"Proof of {puzzle}",
            puzzle=puzzle,
            number=number,
            last=len(steps),
            next_hardest=next((n for n, step in later if step.grade == hardest), None),
            hardest=hardest,
            frame=walkthrough.frame(puzzle, steps[: number - 1], steps[number - 1]),
        )

    def export(self, request: HttpRequest, pk: int, extension: str) -> HttpResponse:
        puzzle = get_object_or_404(_all_but_drafts(), pk=pk)
        board = puzzle.board
        if extension not in _export_forms(puzzle):
            raise Http404("The board cannot be exported in that form.")
        if extension == "txt":
            response = HttpResponse(write_text(board), "text/plain; charset=utf-8")
        elif extension == "mbf":
            response = HttpResponse(write_mbf(board), "application/octet-stream")
        else:
            response = HttpResponse(puz_of(puzzle), "application/octet-stream")
        # No form has room for the start, so the name carries it.
        start = f"-start-{board.start.row}-{board.start.col}" if board.start else ""
        name = f"{puzzle.variant}-{puzzle.level}-{puzzle.pk}{start}.{extension}"
        response["Content-Disposition"] = content_disposition_header(True, name) or ""
        return response

    def import_page(self, request: HttpRequest) -> HttpResponse:
        form = ImportForm(request.POST, request.FILES) if request.method == "POST" else ImportForm()
        if form.is_valid() and (puzzle := form.save()):
            self.log_addition(request, puzzle, f"Imported as {puzzle.state}.")
            messages.success(request, f"Imported and proved {puzzle}.")
            if not self.has_view_permission(request):
                return redirect("admin:puzzles_puzzle_add")
            return redirect("admin:puzzles_puzzle_change", puzzle.pk)
        return self.page(request, "import.html", title="Import a board", form=form)

    def verify_one(self, request: HttpRequest, pk: int) -> HttpResponse:
        self.verify_again(request, _all_but_drafts().filter(pk=pk))
        return redirect("admin:puzzles_puzzle_change", pk)

    def retire_one(self, request: HttpRequest, pk: int) -> HttpResponse:
        question = self.retire(request, _all_but_drafts().filter(pk=pk))
        return question or redirect("admin:puzzles_puzzle_change", pk)

    @admin.action(description="Verify again", permissions=["change"])
    def verify_again(self, request: HttpRequest, puzzles: QuerySet[Puzzle]) -> None:
        chosen = list(puzzles[: MAX_VERIFIED_AT_ONCE + 1])
        if len(chosen) > MAX_VERIFIED_AT_ONCE:
            messages.error(request, f"Verify at most {MAX_VERIFIED_AT_ONCE} boards at a time.")
            return
        graded = [puzzle for puzzle in chosen if puzzle.grade]
        passed = []
        for puzzle in graded:
            if fault := curation.verify_again(puzzle):
                outcome = "and was retired" if puzzle.is_unused else "but was left as it is"
                self.log_change(request, puzzle, f"Failed verification {outcome}. {fault}")
                messages.error(request, f"{puzzle} failed {outcome}. {fault}")
            else:
                passed.append(puzzle)
        self._report(request, passed, "Verified again")
        if skipped := len(chosen) - len(graded):
            messages.warning(request, f"Skipped, because they may need a guess: {skipped}.")

    @admin.action(description="Retire", permissions=["change"])
    def retire(self, request: HttpRequest, puzzles: QuerySet[Puzzle]) -> HttpResponse | None:
        """Asks first, because it cannot be undone."""
        unused = puzzles.filter(state__in=UNUSED).defer("proof", "shape")
        if "confirmed" not in request.POST and (count := unused.count()):
            return self.page(
                request,
                "retire.html",
                title="Retire this board?" if count == 1 else f"Retire {count} boards?",
                listed=unused[:MAX_LISTED],
                unlisted=max(count - MAX_LISTED, 0),
                selection=[
                    (name, value) for name in SELECTION for value in request.POST.getlist(name)
                ],
            )
        retired = curation.retire(puzzles)
        self._report(request, retired, "Retired")
        nudge_workers()
        if not retired or puzzles.exclude(state=Puzzle.State.RETIRED).exists():
            messages.warning(request, "Only pooled and reserved boards can be retired.")
        return None

    def _report(self, request: HttpRequest, puzzles: list[Puzzle], done: str) -> None:
        for puzzle in puzzles:
            self.log_change(request, puzzle, f"{done}.")
        if puzzles:
            what = puzzles[0] if len(puzzles) == 1 else f"{len(puzzles)} boards"
            messages.success(request, f"{done}: {what}.")


def _export_forms(puzzle: Puzzle) -> dict[str, str]:
    """Each form's name, by its extension."""
    return {"puz": ".puz"} if puzzle.rules.shaped else {"txt": "text", "mbf": "MBF"}
