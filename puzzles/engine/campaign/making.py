"""Makes the boards that plan.toml asks for. What is shipped is their layouts, not this search."""

import tomllib
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from random import Random
from typing import Any

from puzzles.engine.campaign import VARIANT
from puzzles.engine.campaign.claims import holds
from puzzles.engine.generation.climbing import Goal
from puzzles.engine.generation.generator import WORK_PER_CLIMB
from puzzles.engine.generation.patterns import PATTERNS
from puzzles.engine.generation.silhouettes import SILHOUETTES, cut_out, without_spikes
from puzzles.engine.generation.tessera import MIXES, Designer, Mix, is_presentable, paint
from puzzles.engine.generation.verification import verify
from puzzles.engine.geometry.grid import Group
from puzzles.engine.geometry.tilings import TILINGS
from puzzles.engine.measures.metrics import bbbv
from puzzles.engine.notation.sketch import Canvas, sketch_of
from puzzles.engine.rules.board import Board
from puzzles.engine.rules.constraints import constraints_of
from puzzles.engine.rules.grades import Grade, Stalls
from puzzles.engine.rules.play import Play
from puzzles.engine.rules.proof import Verified
from puzzles.engine.solver import Budget, OutOfBudget
from puzzles.engine.solver.steps import easy_steps, medium_steps

PLAN = Path(__file__).with_name("plan.toml")
MOST_ATTEMPTS = 3000
# The larger outlines are chosen one by one, and may be wider than the pool's.
FITS_A_PHONE = 65
# Claims that chance seldom meets, so the climb aims for them: no step of this grade comes first.
OPENINGS = {"pair first": Grade.EASY, "three first": Grade.MEDIUM}


@dataclass(frozen=True, slots=True)
class Brief:
    """One board of the plan, whose opening comment explains the fields."""

    slug: str
    chapter: str
    title: str
    sentence: str
    on: list[Any]
    paint: str = ""
    lines: str = ""
    mines: float | None = None
    blanks: bool = True
    depth: tuple[int, int] = (0, 0)
    claims: tuple[str, ...] = ()

    @property
    def goal(self) -> Goal:
        stalls, hard_stalls = self.depth
        grade = Grade.HARD if hard_stalls else Grade.MEDIUM if stalls else Grade.EASY
        return Goal(grade, Stalls(stalls, hard_stalls))

    def is_met_by(self, verified: Verified) -> bool:
        stalls, hard_stalls = self.depth
        return (
            verified.grade is self.goal.grade
            and verified.stalls >= stalls
            and verified.hard_stalls >= hard_stalls
            and all(holds(claim, verified) for claim in self.claims)
        )


def briefs() -> list[Brief]:
    chapters = tomllib.loads(PLAN.read_text(encoding="utf-8"))["chapter"]
    return [Brief(chapter=each["title"], **board) for each in chapters for board in each["boards"]]


def make_board(brief: Brief, random: Random) -> dict[str, Any]:
    """The board's part of its stored stage. Raises ValueError if the brief asks too much."""
    canvas, colours = draw_canvas(brief)
    designer = Designer(canvas, colours, _mix(brief), random)
    for claim, simpler in OPENINGS.items():
        if claim in brief.claims:
            designer.wishes.append(partial(_steps_at_the_start, simpler))
    for _ in range(MOST_ATTEMPTS):
        with suppress(OutOfBudget):
            if verified := _attempt(brief, designer):
                return {
                    "grade": verified.grade.value,
                    "stalls": verified.stalls,
                    "hard_stalls": verified.hard_stalls,
                    "board": sketch_of(canvas, verified.board),
                    "proof": verified.proof.to_json(),
                }
    raise ValueError(f"No board was found for {brief.slug}.")


def _attempt(brief: Brief, designer: Designer) -> Verified | None:
    board = designer.design(brief.goal, Budget(WORK_PER_CLIMB))
    if board is None:
        return None
    verdict = verify(VARIANT, board)
    # Stalls far beyond the brief would put a cliff in the climb from board to board.
    if not (verdict.grade and verdict.proof) or verdict.hard_stalls > 1.5 * brief.depth[1]:
        return None
    depth = verdict.stalls, verdict.hard_stalls
    verified = Verified(board, verdict.grade, verdict.proof, bbbv(board), *depth)
    return verified if brief.is_met_by(verified) else None


def _steps_at_the_start(grade: Grade, board: Board) -> int:
    constraints = constraints_of(Play(VARIANT, board).view())
    steps = [
        *easy_steps(constraints),
        *(medium_steps(constraints) if grade is Grade.MEDIUM else ()),
    ]
    return len(steps)


def draw_canvas(brief: Brief) -> tuple[Canvas, list[Group]]:
    """The outline nearest in size to the brief's, of those that fit and can be painted."""
    name, silhouette, cells = brief.on
    tiling = TILINGS[name]
    counts = range(cells * 3 // 4, min(cells * 4 // 3, 221))
    sizes = [
        without_spikes(tiling, places)
        for hub in tiling.hubs
        for places in cut_out(tiling, SILHOUETTES[silhouette], counts, hub)
    ]
    pattern, _, palette = brief.paint.rpartition(" ")
    for places in sorted(sizes, key=lambda places: abs(len(places) - cells)):
        canvas = Canvas(tiling, places)
        words = brief.lines.split()
        canvas.lines = {
            name: line
            for name, line in canvas.lines.items()
            if "all" in words or any(word in name for word in words)
        }
        colours = paint(canvas, places, PATTERNS[pattern], palette) if pattern else []
        if colours is not None and (len(places) > FITS_A_PHONE or is_presentable(canvas)):
            return canvas, colours
    raise ValueError(f"The outline of {brief.slug} does not fit, or cannot be painted.")


def _mix(brief: Brief) -> Mix:
    mix = MIXES.get(brief.on[0], Mix())
    blanks = mix.blanks if brief.blanks else (0, 0)
    mix = replace(mix, mines=brief.mines or mix.mines, blanks=blanks)
    if "no open cells" in brief.claims:
        mix = replace(mix, most_open=0)
    if not brief.lines:
        return replace(mix, most_open=0.25)
    return mix if brief.lines == "all" else replace(mix, lines=(0.4, 0.9))
