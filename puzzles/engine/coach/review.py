"""Replays a finished game, and says which moves were proved and where the time went."""

from collections import Counter
from collections.abc import Callable, Sequence
from heapq import nlargest
from itertools import pairwise

from puzzles.engine.coach.judging import Judge, claims_of
from puzzles.engine.coach.losses import loss_of, step_about
from puzzles.engine.coach.results import (
    GameReview,
    JudgedMove,
    Message,
    MoveVerdict,
    Pause,
    TimeSpent,
    say,
)
from puzzles.engine.geometry.grid import first_index
from puzzles.engine.rules.moves import Move
from puzzles.engine.rules.play import Play, PlayStatus

MAX_PAUSES = 3
MIN_PAUSE_MS = 2000
MARKING, WASTED = "marking", "wasted"


def review_game(
    play: Play,
    moves: Sequence[tuple[Move, int]],
    work: int,
    *,
    first_reveal_is_safe: bool = False,
    may_need_guess: bool = False,
    between_moves: Callable[[], None] = lambda: None,
) -> GameReview:
    """Each move comes with its time. Those that `work` does not reach are judged `unknown`.

    `may_need_guess` is for a board from a file, which its variant's guarantee does not cover.
    """
    variant, grid = play.variant, play.geometry
    waits = [later - earlier for earlier, later in pairwise([0, *(at for _, at in moves)])]
    longest = nlargest(MAX_PAUSES, range(len(waits)), key=waits.__getitem__)
    is_first_safe = first_reveal_is_safe or play.board.start is not None
    judge = Judge(play.view(), variant, work, may_need_guess=may_need_guess)
    judged: list[JudgedMove] = []
    spent: Counter[str] = Counter()
    pauses = []
    loss = None

    for index, (move, _) in enumerate(moves):
        between_moves()
        view, has_begun = play.view(), bool(play.opened)
        changed = play.apply(move)
        safe, mines = claims_of(play, move, changed)
        if variant.opens_cells:
            mines = 0  # a flag risks nothing, and is judged only where flagging is the whole game
        if index in longest and waits[index] >= MIN_PAUSE_MS:
            hint = step_about(view, variant, move.cell, safe or changed) if changed else None
            pauses.append(Pause(index, waits[index], hint.technique if hint else None))
        if not safe | mines:
            spent[MARKING if changed else WASTED] += waits[index]
            continue
        is_given = is_first_safe and not has_begun
        verdict = MoveVerdict.PROVED if is_given else judge.judge(view, safe, mines)
        is_guess = verdict in (MoveVerdict.NEEDLESS_GUESS, MoveVerdict.FORCED_GUESS)
        judged.append(
            JudgedMove(index, verdict, judge.mine_probability(safe) if is_guess else None)
        )
        spent[verdict] += waits[index]
        if hit := play.opened & play.board.mines:
            cell = grid.cell(first_index(hit))
            loss = loss_of(judge.knowledge, variant, move, judged[-1], cell)

    verdicts = Counter(each.verdict for each in judged)
    time = TimeSpent(
        proved_ms=spent[MoveVerdict.PROVED],
        guessing_ms=spent[MoveVerdict.NEEDLESS_GUESS] + spent[MoveVerdict.FORCED_GUESS],
        unknown_ms=spent[MoveVerdict.UNKNOWN],
        marking_ms=spent[MARKING],
        wasted_ms=spent[WASTED],
        pauses=tuple(sorted(pauses, key=lambda pause: -pause.ms)),
    )
    summary = _summarise(verdicts, variant.opens_cells)
    if variant.opens_cells and play.status is PlayStatus.WON and play.opened != play.board.safe:
        summary = [say("review-won-by-flags"), *(summary if verdicts else ())]
    return GameReview(tuple(summary), not verdicts[MoveVerdict.UNKNOWN], tuple(judged), loss, time)


def _summarise(verdicts: Counter[MoveVerdict], opens: bool) -> list[Message]:
    total, proved = verdicts.total(), verdicts[MoveVerdict.PROVED]
    if proved == total:
        return [say("review-all-proved" if total else "review-empty", opens=opens)]
    key = "review-some-proved" if proved else "review-none-proved"
    summary = [say(key, proved=proved, count=total, opens=opens)]
    needless, forced = verdicts[MoveVerdict.NEEDLESS_GUESS], verdicts[MoveVerdict.FORCED_GUESS]
    if needless or forced:
        summary.append(say("review-guesses", needless=needless, forced=forced))
    if unknown := verdicts[MoveVerdict.UNKNOWN]:
        summary.append(say("review-unknown", count=unknown, opens=opens))
    return summary
