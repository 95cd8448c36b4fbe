"""A limit on the search for hard steps, which has no useful bound of its own."""

from dataclasses import dataclass
from time import monotonic


class OutOfBudget(Exception):
    """The search was cut short, so nothing is known either way."""


@dataclass(slots=True)
class Budget:
    """Work is counted rather than timed, so the same position always gets the same answer.

    A unit is roughly a microsecond. The deadline is on `time.monotonic()`.
    """

    work: int = 500_000
    deadline: float | None = None

    @property
    def is_overdue(self) -> bool:
        return self.deadline is not None and monotonic() >= self.deadline

    def spend(self, work: int) -> None:
        self.work -= work
        if self.work < 0 or self.is_overdue:
            raise OutOfBudget
