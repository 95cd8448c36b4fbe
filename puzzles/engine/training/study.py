"""Names the technique behind each move of a finished game, and finds its mistakes."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import NamedTuple

from puzzles.engine.coach.hints import find_hint
from puzzles.engine.coach.judging import Judge, claims_of
from puzzles.engine.coach.knowledge import cells_in
from puzzles.engine.coach.results import Hint, MoveVerdict, Technique
from puzzles.engine.coach.techniques import Argument, argue
from puzzles.engine.geometry.grid import CellSet, first_index, indices
from puzzles.engine.rules.constraints import constraints_of
from puzzles.engine.rules.moves import FLAG, HIDDEN, MARKS, SAFE_MARK, Action, Move
from puzzles.engine.rules.play import Play
from puzzles.engine.rules.ruleset import Ruleset
from puzzles.engine.rules.view import View
from puzzles.engine.solver.steps import easy_steps, medium_steps
from puzzles.engine.training.drills import RATINGS, Question, question_of, rating_of

WORK_ON_VERDICTS = 3_000_000
# The coach's search is the slow part, and no person's game needs it this often.
MAX_SEARCHES = 60
MAX_MISTAKES = 10
# A longer wait is time away from the board.
LONGEST_WAIT_MS = 60_000
NO_STEP = (Technique.GUESS, Technique.NONE_FOUND, Technique.FIRST_MOVE)


class Activity(StrEnum):
    """What the time before a move went on."""

    SINGLE_CLUES = "single_clues"
    PATTERNS = "patterns"
    GUESSES = "guesses"
    OTHER = "other"  # clicks that changed nothing, and marks that nothing proved


class Cause(StrEnum):
    """What lost a game."""

    PROVABLE_MINE = "provable_mine"
    WRONG_FLAG = "wrong_flag"
    NEEDLESS_GUESS = "needless_guess"
    FORCED_GUESS = "forced_guess"


class Mistake(NamedTuple):
    move: int  # its place in the replay
    question: Question
    hint: Hint


@dataclass
class Findings:
    found: dict[Technique, list[int]] = field(default_factory=lambda: defaultdict(list))  # in ms
    missed: Counter[Technique] = field(default_factory=Counter)
    time: Counter[Activity] = field(default_factory=Counter)
    loss: Cause | None = None
    mistakes: list[Mistake] = field(default_factory=list)  # the last first


def study_game(
    play: Play, moves: Iterable[tuple[Move, int]], *, may_need_guess: bool = False
) -> Findings:
    """`play` is the game before its first move, and each move comes with its time."""
    variant, geometry = play.variant, play.geometry
    judge = Judge(play.view(), variant, WORK_ON_VERDICTS, may_need_guess=may_need_guess)
    reader = Reader(variant, play.flags & play.board.mines if play.opened else 0)
    findings = Findings()
    missed: list[tuple[int, View, Hint]] = []
    last_ms = changed_ms = 0

    for index, (move, at_ms) in enumerate(moves):
        view, has_begun = play.view(), bool(play.opened) or variant.starts_open
        changed = play.apply(move)
        wait, last_ms = min(at_ms - last_ms, LONGEST_WAIT_MS), at_ms
        thought, changed_ms = at_ms - changed_ms, at_ms if changed else changed_ms
        safe, mines = claims_of(play, move, changed)
        if not (has_begun and safe | mines):
            findings.time[Activity.OTHER] += wait
            continue
        verdict = judge.judge(view, safe, mines)
        if verdict is MoveVerdict.PROVED:
            technique = reader.name(view, move, safe | mines)
            if technique:
                findings.found[technique].append(min(thought, LONGEST_WAIT_MS))
            findings.time[Activity.PATTERNS if technique in RATINGS else Activity.SINGLE_CLUES] += (
                wait
            )
            continue
        # Where cells are opened, a flag risks nothing.
        if verdict is MoveVerdict.UNKNOWN or (mines and variant.opens_cells):
            findings.time[Activity.OTHER] += wait
            continue
        findings.time[Activity.GUESSES] += wait
        known = judge.knowledge
        hit = changed & play.opened & play.board.mines
        if hit:
            findings.loss = _cause(move, verdict, bool(hit & known.mines))
        if verdict is MoveVerdict.NEEDLESS_GUESS and (hit or len(missed) < MAX_SEARCHES):
            refuted = safe & known.mines | mines & known.safe
            seen = _tidied(view, known.mines, known.safe, but=refuted)
            near = geometry.cell(first_index(hit or safe | mines))
            hint = find_hint(seen, variant, near=near, about=refuted)
            if hint.technique not in NO_STEP:
                findings.missed[hint.technique] += 1
                missed.append((index, seen, hint))

    for index, seen, hint in reversed(missed[-MAX_MISTAKES:]):
        if question := question_of(seen):
            findings.mistakes.append(Mistake(index, question, hint))
    return findings


class Reader:
    """Follows what a player has shown that they know, and names each proved move from there."""

    def __init__(self, variant: Ruleset, mines: CellSet) -> None:
        self._variant = variant
        self._mines, self._safe = mines, 0
        self._searches = 0

    def name(self, view: View, move: Move, cells: CellSet) -> Technique | None:
        """None for a move that only carries out the rest of an earlier step."""
        if move.action is Action.CHORD:
            return Technique.SATISFIED_NUMBER
        argument = self._one_clue(view, cells)
        if not argument and cells & (self._mines | self._safe):
            return None
        # Many players never flag, so whatever single clues prove counts as seen.
        while not argument and self._take_easy_steps(view):
            argument = self._one_clue(view, cells)
        if argument := argument or self._two_clues(view, cells):
            self._mines |= argument.step.mines
            self._safe |= argument.step.safe
            return argument.technique
        return self._search(view, move, cells)

    def _one_clue(self, view: View, cell: CellSet) -> Argument | None:
        counting = constraints_of(view, self._mines & ~cell, self._safe & ~cell, cell)
        return next((argue(step, (), view.geometry) for step in easy_steps(counting)), None)

    def _take_easy_steps(self, view: View) -> bool:
        steps = list(easy_steps(constraints_of(view, self._mines, self._safe)))
        for step in steps:
            self._mines |= step.mines
            self._safe |= step.safe
        return bool(steps)

    def _two_clues(self, view: View, cell: CellSet) -> Argument | None:
        counting = constraints_of(view, self._mines, self._safe, cell)
        steps = list(
            medium_steps(constraints_of(view, self._mines, self._safe, cells_in(counting)))
        )
        arguments = [argue(step, steps, view.geometry) for step in steps]
        fitting = [each for each in arguments if each.step.cells & cell]
        return min(fitting, key=lambda each: rating_of(each.technique), default=None)

    def _search(self, view: View, move: Move, cell: CellSet) -> Technique | None:
        """A longer step, or else the first of several."""
        self._searches += 1
        seen = _marked(view, self._mines, self._safe & ~view.opened)
        if move.action is Action.FLAG:
            self._mines |= cell
        else:
            self._safe |= cell
        if self._searches > MAX_SEARCHES:
            return None
        hint = find_hint(seen, self._variant, near=move.cell, about=cell)
        if hint.technique in NO_STEP:
            return None
        self._mines |= view.geometry.set_of(hint.mines)
        self._safe |= view.geometry.set_of(hint.safe)
        return hint.technique


def _cause(move: Move, verdict: MoveVerdict, was_provable: bool) -> Cause:
    if move.action is Action.CHORD:
        return Cause.WRONG_FLAG
    if was_provable:
        return Cause.PROVABLE_MINE
    return Cause.FORCED_GUESS if verdict is MoveVerdict.FORCED_GUESS else Cause.NEEDLESS_GUESS


def _tidied(view: View, mines: CellSet, safe: CellSet, but: CellSet) -> View:
    """With only the player's proved marks, and a flag on each mine that one clue proves."""
    flags = view.flags & mines
    for step in easy_steps(constraints_of(view)):
        flags |= step.mines
    return _marked(view, flags & ~but, view.safe_marks & safe)


def _marked(view: View, flags: CellSet, safe_marks: CellSet) -> View:
    symbols = [HIDDEN if symbol in MARKS.values() else symbol for symbol in view.text]
    for cells, mark in (flags, FLAG), (safe_marks, SAFE_MARK):
        for index in indices(cells):
            symbols[index] = mark
    return replace(view, text="".join(symbols), start=None)
