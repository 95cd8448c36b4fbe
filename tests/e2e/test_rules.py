"""The browser's rules (frontend/src/game/rules/play.ts) against the engine's, move for move."""

import json
import subprocess
from dataclasses import replace
from random import Random

from harness.environment import ROOT
from puzzles.engine.geometry.grid import Grid, indices
from puzzles.engine.notation.records import public_shape
from puzzles.engine.rules.board import Board
from puzzles.engine.rules.moves import Action, Move
from puzzles.engine.rules.play import Play
from puzzles.engine.variants import VARIANTS
from tests.puzzles.engine.pictures import shape_of

GAMES = 1000
TILINGS = ["squares", "squares4", "hexagons", "triangles", "octagons"]

# Plays each game twice: with the mines known, as practice does, and all at once from a look-ahead
# that knows every safe cell.
REFEREE = """
import { json } from "node:stream/consumers";
import { runnerImport } from "vite";

const { module: rules } = await runnerImport("./src/game/rules/play.ts");

const referee = ({ board, layout, blanks, shape, wins, moves, ahead }) => {
  const neighbours = rules.neighboursOn(board, shape);
  const foreseen = rules.play(board, moves, rules.hiddenByLookAhead(ahead, neighbours)).board;
  const hidden = rules.hiddenByLayout(layout, blanks, neighbours);
  const steps = moves.map((move) => {
    board = rules.play(board, [move], hidden).board;
    return [board.join("\\n"), rules.outcomeOf(board, layout, wins) ?? null];
  });
  return { steps, foreseen: foreseen.join("\\n") };
};
console.log(JSON.stringify((await json(process.stdin)).map(referee)));
"""


def some(random, cells, share):
    return sum(1 << index for index in indices(cells) if random.random() < share)


def random_board(variant, random):
    rows, cols = random.randint(4, 8), random.randint(4, 9)
    if variant.shaped:
        picture = ["." + "".join(random.choices(".#", (9, 1), k=cols - 1)) for _ in range(rows)]
        grid = shape_of(random.choice(TILINGS), " ".join(picture))
    else:
        grid = Grid.of(rows, cols)
    first, *others = random.sample(list(indices(grid.all)), 2)
    share = random.choice([0.05, 0.15, 0.3, 0.9])
    board = Board(grid, (some(random, grid.all, share) | 1 << others[0]) & ~(1 << first))
    if variant.shaped:
        board = replace(board, blanks=some(random, board.safe, 0.2))
    if variant.starts_open:
        return replace(board, clues=some(random, board.safe, 0.25))
    return replace(board, start=grid.cell(first)) if variant.guaranteed else board


def random_move(play, random, care):
    """With probability `care` a move that is right, else any move anywhere."""
    board = play.board
    if board.start and not play.opened:
        return Move(Action.REVEAL, board.start)
    undecided = board.geometry.all & ~play.opened & ~(play.flags & board.mines)
    if not undecided or random.random() > care:
        index = random.choice(list(indices(board.geometry.all)))
        return Move(random.choice(play.variant.actions), board.geometry.cell(index))
    if play.variant.opens_cells and play.opened and random.random() < 0.25:
        return Move(Action.CHORD, board.geometry.cell(random.choice(list(indices(play.opened)))))
    index = random.choice(list(indices(undecided)))
    if board.mines >> index & 1:
        action = Action.FLAG if play.opened or play.variant.starts_open else Action.CLEAR
    elif play.flags >> index & 1:
        action = Action.CLEAR
    else:
        action = Action.REVEAL if play.variant.opens_cells else Action.SAFE
    return Move(action, board.geometry.cell(index))


def generated_game(variant, random):
    """A game for the browser, and what the engine showed after each of its moves."""
    board = random_board(variant, random)
    play, care = Play(variant, board), random.choice([0.5, 0.9, 0.97])
    all_open = Play(variant, replace(board, clues=board.safe)).text
    game = {
        "board": play.text.split("\n"),
        "layout": board.text.split("\n"),
        "ahead": all_open.split("\n"),
        "blanks": [cell._asdict() for cell in board.geometry.cells(board.blanks)],
        "shape": public_shape(variant, board) if variant.shaped else None,
        "wins": {"opening": variant.opens_cells, "flags": variant.is_won(board, 0, board.mines)},
        "moves": [],
    }
    steps = []
    while not play.is_over and len(steps) < 90:
        move = random_move(play, random, care)
        play.apply(move)
        game["moves"].append({"action": move.action, **move.cell._asdict()})
        steps.append([play.text, play.status if play.is_over else None])
    return game, steps


def test_the_browser_agrees_with_the_engine_on_1000_games_of_every_variant():
    random, variants = Random(11), list(VARIANTS.values())
    games = [generated_game(variants[number % len(variants)], random) for number in range(GAMES)]
    node = subprocess.run(
        ["node", "--input-type=module", "--eval", REFEREE],
        input=json.dumps([game for game, _ in games]),
        cwd=ROOT / "frontend",
        capture_output=True,
        text=True,
    )
    assert node.returncode == 0, node.stderr
    endings = set()
    for number, ((game, steps), answer) in enumerate(
        zip(games, json.loads(node.stdout), strict=True)
    ):
        assert answer["steps"] == steps, game
        text, outcome = steps[-1] if steps else (answer["foreseen"], None)
        if outcome != "lost":
            assert answer["foreseen"] == text, game
        endings.add((variants[number % len(variants)].name, outcome))
    for variant in variants:
        assert (variant.name, "won") in endings
        assert ((variant.name, "lost") in endings) == variant.opens_cells
    symbols = {symbol for _, steps in games for text, _ in steps[-1:] for symbol in text}
    assert symbols >= set("#-aFS?X08")
