from contextlib import suppress
from datetime import date, timedelta

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.urls import URLPattern, reverse

from puzzles import curation
from puzzles.admin.base import READ, WRITE, ToolAdmin, log_for_puzzle
from puzzles.admin.forms import DAILY_KINDS_BY_NAME, FURTHEST_DAILY, DailyForm
from puzzles.dailies import choosing
from puzzles.models import UNUSED, Daily, Puzzle, today

DAYS_A_PAGE = 14


class DailyAdmin(ToolAdmin[Daily]):
    def get_urls(self) -> list[URLPattern]:
        view = self.has_view_permission
        return [
            self.route("", "changelist", self.schedule_page, view, READ),
            self.route("add/", "add", self.set_page, self.can_set, READ + WRITE),
            self.route("<int:pk>/change/", "change", self.show_in_schedule, view, READ),
        ]

    def can_set(self, request: HttpRequest) -> bool:
        return self.has_add_permission(request) or self.has_change_permission(request)

    def has_view_permission(self, request: HttpRequest, obj: Daily | None = None) -> bool:
        """The schedule is where staff find the days that they may set."""
        return super().has_view_permission(request, obj) or self.can_set(request)

    def schedule_page(self, request: HttpRequest) -> HttpResponse:
        first = today()
        with suppress(ValueError):
            first = date.fromisoformat(request.GET.get("from", ""))
        page = timedelta(days=DAYS_A_PAGE)
        first = min(max(first, date.min + page), today() + FURTHEST_DAILY)
        days = [first + timedelta(days=ahead) for ahead in range(DAYS_A_PAGE)]
        stored = {
            (daily.date, f"{daily.variant} {daily.level}"): daily
            for daily in Daily.objects.filter(date__in=days)
            .select_related("puzzle")
            .defer("puzzle__proof")
        }
        return self.page(
            request,
            "schedule.html",
            title="Dailies",
            kinds=DAILY_KINDS_BY_NAME.values(),
            rows=[
                (day, [(name, stored.get((day, name))) for name in DAILY_KINDS_BY_NAME])
                for day in days
            ],
            today=today(),
            first=first,
            earlier=first - page,
            later=first + page,
        )

    def show_in_schedule(self, request: HttpRequest, pk: int) -> HttpResponse:
        return _to_schedule(get_object_or_404(Daily, pk=pk).date)

    def set_page(self, request: HttpRequest) -> HttpResponse:
        initial: dict[str, object] = {"date": today() + timedelta(days=1), **request.GET.dict()}
        chosen = None
        with suppress(ValueError):
            unused = Puzzle.objects.filter(state__in=UNUSED)
            chosen = unused.filter(pk=int(request.GET.get("puzzle", ""))).first()
        if chosen:
            initial["kind"] = f"{chosen.variant} {chosen.level}"
        form = DailyForm(request.POST or None, initial=initial, chosen=chosen)
        if form.is_valid():
            try:
                return self._set(request, form)
            except curation.Refused as error:
                form.add_error(None, str(error))
        return self.page(request, "set.html", title="Add or swap a daily", form=form)

    def _set(self, request: HttpRequest, form: DailyForm) -> HttpResponse:
        day, kind, puzzle = (form.cleaned_data[name] for name in ("date", "kind", "puzzle"))
        slot = Daily.objects.filter(date=day, variant=kind.variant.name, level=kind.level.name)
        if slot.exists():
            if not self.has_change_permission(request):
                raise curation.Refused("That day has its board. Swapping it needs “Change daily”.")
        elif not self.has_add_permission(request):
            raise curation.Refused("That day has no board yet. Adding one needs “Add daily”.")
        daily, replaced = choosing.set_daily(day, kind, puzzle)
        words = f"{daily.puzzle} is now the daily on {day}."
        log_for_puzzle(request, daily.puzzle, f"Became the daily on {day}.")
        if replaced:
            log_for_puzzle(request, replaced, f"Swapped out of the daily on {day}, to the reserve.")
            words += f" Puzzle #{replaced.pk} went to the reserve."
        (self.log_change if replaced else self.log_addition)(request, daily, words)
        messages.success(request, words)
        return _to_schedule(day)


def _to_schedule(day: date) -> HttpResponse:
    """The page that holds the day, counting pages from today."""
    first = day - timedelta(days=(day - today()).days % DAYS_A_PAGE)
    return redirect(reverse("admin:puzzles_daily_changelist", query={"from": first}))
