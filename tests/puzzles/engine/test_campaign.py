import json
from hashlib import sha256
from io import StringIO
from itertools import groupby

import pytest
from django.core.management import CommandError, call_command

from harness.hint_player import follow_hints
from puzzles.engine.campaign import DATA, VARIANT, campaign
from puzzles.engine.campaign.claims import CLAIMS, holds
from puzzles.engine.campaign.making import briefs
from puzzles.engine.generation.verification import count_stalls
from puzzles.engine.notation.records import describe
from puzzles.engine.rules.checker import check_proof
from puzzles.engine.rules.constraints import constraints_of
from puzzles.engine.rules.grades import Grade
from puzzles.engine.rules.moves import Action, Move
from puzzles.engine.rules.play import Play, PlayStatus
from puzzles.management.commands import make_campaign
from tests.puzzles.engine import reference

each_stage = pytest.mark.parametrize("stage", campaign(), ids=lambda stage: stage.slug)


def test_there_are_sixty_boards_as_planned():
    stages = campaign()
    assert [stage[:4] for stage in stages] == [
        (brief.slug, brief.chapter, brief.title, brief.sentence) for brief in briefs()
    ]
    assert len({stage.slug for stage in stages}) == len({stage.title for stage in stages}) == 60


def test_it_climbs_from_a_tiny_easy_board_to_hard_expert():
    first, *_, last = campaign()
    assert (first.kind.grade, first.verified.board.geometry.all.bit_count()) == (Grade.EASY, 16)
    assert str(last.kind) == "tessera expert hard"
    assert last.verified.hard_stalls >= last.kind.depth.hard_stalls
    chapters = groupby(campaign(), key=lambda stage: stage.chapter)
    stalls = [
        sum(stage.verified.stalls + 2 * stage.verified.hard_stalls for stage in stages)
        for _, stages in chapters
    ]
    assert stalls == sorted(stalls)


@each_stage
def test_its_proof_holds_and_the_reference_solver_agrees(stage):
    variant, verified = stage.kind.variant, stage.verified
    verified.board.check()
    check_proof(variant, verified.board, verified.grade, verified.proof)
    assert count_stalls(variant, verified.board) == (verified.stalls, verified.hard_stalls)
    plain = reference.ShapedSolver(describe(verified))
    assert plain.grade(suggestions=reference.hard_step_names(verified.proof)) == verified.grade


@each_stage
def test_hints_alone_win_it(stage):
    play = Play(stage.kind.variant, stage.verified.board)
    assert all(taken.hint.guess is None for taken in follow_hints(play))
    assert play.status is PlayStatus.WON


def test_every_sentence_is_true_of_its_board():
    for brief, stage in zip(briefs(), campaign(), strict=True):
        assert brief.is_met_by(stage.verified), brief.slug


# The words that teach each thing. A rule is a kind of clue, and whether it then proves mines.
TAUGHT_BY = {
    "neighbours are hidden, flag them": [("number", True)],
    "are flagged, open the rest": [("number", False)],
    "opens all its neighbours": ["zeros"],
    "A hole is not a cell": ["hole"],
    "like a number that touches every cell": [("total", True), ("total", False)],
    "A hexagon has": ["hexagons"],
    "cells are blank": ["blanks"],
    "like a number that touches the whole row": [("row", True), ("row", False)],
    "Columns have totals too": [("column", True), ("column", False)],
    "Each colour has a total": [("colour", True), ("colour", False)],
}


def is_solved_by(rules, board):
    """By one clue at a time, with only these rules."""
    play, known = Play(VARIANT, board), 0
    while not play.is_over:
        for source, cells, mines in constraints_of(play.view(), known):
            kind, group = source.kind, source.group(board.geometry)
            kind = board.groups[group].name.split()[0] if kind == "line" else kind
            if mines in (0, cells.bit_count()) and (kind, bool(mines)) in rules:
                known |= cells if mines else 0
                for cell in board.geometry.cells(cells):
                    play.apply(Move(Action.FLAG if mines else Action.REVEAL, cell))
                break
        else:
            return False
    return play.status is PlayStatus.WON


def test_each_of_the_first_ten_needs_only_what_has_been_said_so_far():
    taught = set()
    for brief, stage in zip(briefs()[:10], campaign(), strict=False):
        taught.update(*(new for words, new in TAUGHT_BY.items() if words in stage.sentence))
        has = {claim for claim in ("zeros", "hole", "blanks") if holds(claim, stage.verified)}
        assert has | {brief.on[0]} <= taught | {"squares"}, stage.slug
        assert is_solved_by(taught, stage.verified.board), stage.slug


def test_the_first_board_says_both_rules_and_how_to_win_and_lose():
    first = campaign()[0]
    assert not is_solved_by({("number", True)}, first.verified.board)
    assert "Flag every mine to win. Open one, and you lose" in first.sentence


def test_the_released_boards_stay_since_stars_hang_on_them():
    boards = json.dumps([stage["board"] for stage in json.loads(DATA.read_text())])
    assert sha256(boards.encode()).hexdigest()[:16] == "544b28e413ec0599"


@pytest.mark.parametrize("claim", CLAIMS)
def test_a_claim_tells_boards_apart(claim):
    for wording in claim, f"no {claim}":
        assert any(holds(wording, stage.verified) for stage in campaign())


def test_the_command_makes_only_what_is_missing_or_named(tmp_path, monkeypatch):
    stored, data, output = json.loads(DATA.read_text()), tmp_path / "boards.json", StringIO()
    data.write_text(json.dumps(stored[1:3]))
    monkeypatch.setattr(make_campaign, "DATA", data)
    monkeypatch.setattr(make_campaign, "briefs", lambda: briefs()[:3])
    call_command("make_campaign", "clearing", "--seed", "other", stdout=output)
    assert output.getvalue() == "Made first-light.\nMade clearing.\n"
    first, kept, again = json.loads(data.read_text())
    assert (first["title"], kept) == ("First light", stored[1])
    assert again["board"] != stored[2]["board"]
    with pytest.raises(CommandError, match="no board called 'nowhere'"):
        call_command("make_campaign", "nowhere")
