/** Practice: the browser has the mines and the clock, and answers as the server would. */
import { ApiError } from "../../api/errors";
import type { Game, Move, Schemas, Variant } from "../../api/types";
import { type Cell, countFlags, findCells, sameCell, symbolAt } from "../../board/model";
import { opensCells } from "../../state/variants";
import { hiddenByLayout, neighboursOn, outcomeOf, play } from "../rules/play";
import type { Referee } from "../sync/queue";
import type { PracticeBoard } from "./stock";

/** All there is to a practice game, as plain JSON. */
export interface Practice {
  game: Game;
  /** Classic has none until the first reveal. */
  dealt?: Pick<PracticeBoard, "layout" | "blanks" | "shape">;
  /** When the clock last started, by the device's calendar. `game.elapsed_ms` is the time before. */
  runningSince?: number;
  /** A game that the player paused or carried on sets no best time. */
  wasHelped?: boolean;
  /** The board before the move that lost. */
  beforeLoss?: string[];
}

/** Mines anywhere but on the first cell and around it. */
function layMines({ board, mines }: Game, first: Cell): string[] {
  const free = [first, ...neighboursOn(board)(first)];
  const places = findCells(board, ".F?").filter(
    (cell) => !free.some((each) => sameCell(each, cell)),
  );
  const layout = board.map((row) => [...row].fill("."));
  for (let laid = 0; laid < mines; laid++) {
    const [place] = places.splice(Math.floor(Math.random() * places.length), 1);
    if (place) layout[place.row]?.splice(place.col, 1, "*");
  }
  return layout.map((row) => row.join(""));
}

const minesIn = (symbols: Iterable<string | undefined>) =>
  [...symbols].filter((symbol) => symbol === "*").length;

export function newPractice(
  variant: Variant,
  level: Schemas["Level"],
  dealt?: PracticeBoard,
): Practice {
  const layout = dealt?.layout ?? Array<string>(level.rows).fill(".".repeat(level.cols));
  const hidden = hiddenByLayout(layout, dealt?.blanks ?? [], neighboursOn(layout, dealt?.shape));
  const clues = dealt?.clues ?? [];
  // The cells that are open from the start do not flood.
  const board = layout.map((text, row) =>
    text.replace(/[.*]/g, (_, col) =>
      clues.some((clue) => sameCell(clue, { row, col }))
        ? (hidden.contentOf({ row, col }) ?? "")
        : ".",
    ),
  );
  const columns = Array.from(layout[0] ?? "", (_, col) => layout.map((row) => row[col]));
  const mines = dealt ? minesIn(layout.join("")) : level.mines;
  const startsAtOnce = variant.ranked_by === "time";
  const game: Game = {
    id: `practice-${Date.now()}`,
    variant: variant.name,
    level: level.name,
    grade: dealt?.grade ?? null,
    daily: null,
    rows: layout.length,
    cols: columns.length,
    mines,
    mines_left: mines,
    status: startsAtOnce ? "playing" : "ready",
    paused: false,
    seq: 0,
    elapsed_ms: 0,
    board,
    ahead: null,
    start: dealt?.start ?? null,
    row_totals: variant.line_totals ? layout.map(minesIn) : null,
    col_totals: variant.line_totals ? columns.map(minesIn) : null,
    needs_guess: false,
    slips: 0,
    url: "/practice",
    source: "level",
    ranked: false,
    unranked_reason: null,
    player: { username: "" },
    created_at: new Date().toISOString(),
    result: null,
  };
  return { game, dealt, runningSince: startsAtOnce ? Date.now() : undefined };
}

/** The game as it stands now. */
export function gameOf({ game, runningSince }: Practice): Game {
  const running = runningSince === undefined ? 0 : Math.max(0, Date.now() - runningSince);
  return { ...game, elapsed_ms: game.elapsed_ms + running };
}

function afterMove(practice: Practice, move: Move, variant: Variant): Practice {
  const { game } = practice;
  if (game.result) return practice;
  const starts =
    game.status === "ready" && move.action === "reveal" && symbolAt(game.board, move) !== "F";
  const dealt: Practice["dealt"] =
    practice.dealt ?? (starts ? { layout: layMines(game, move) } : undefined);
  const layout = dealt?.layout ?? [];
  const hidden = hiddenByLayout(
    layout,
    dealt?.blanks ?? [],
    neighboursOn(game.board, dealt?.shape),
  );
  const board = [...play(game.board, [move], hidden).board];
  const moved: Practice = {
    ...practice,
    dealt,
    runningSince: starts ? Date.now() : practice.runningSince,
    game: {
      ...game,
      board,
      seq: game.seq + 1,
      mines_left: game.mines - countFlags(board.join("")),
      status: starts ? "playing" : game.status,
    },
  };
  const wins = { opening: opensCells(variant), flags: variant.flags_win };
  const status = moved.game.status === "playing" && outcomeOf(board, layout, wins);
  if (!status) return moved;
  const ended = gameOf(moved);
  // The measures that only the server works out are not shown for practice.
  const result = {
    time_ms: Math.max(1, ended.elapsed_ms),
    clicks: ended.seq,
    layout,
  } as Schemas["Result"];
  const beforeLoss = status === "lost" ? game.board : undefined;
  return { ...moved, game: { ...ended, status, result }, runningSince: undefined, beforeLoss };
}

/** The position before the losing move, with the clock running on. */
export function carriedOn(practice: Practice): Practice {
  const { game, beforeLoss = game.board } = practice;
  const resumed: Game = { ...game, board: beforeLoss, status: "playing", result: null };
  return { game: resumed, dealt: practice.dealt, runningSince: Date.now(), wasHelped: true };
}

/** Each request reads the game afresh, since another tab may be playing it too. */
export function practiceReferee(
  variant: Variant,
  load: () => Practice,
  save: (practice: Practice) => void,
): Referee {
  const answer = (practice: Practice) => {
    save(practice);
    return gameOf(practice);
  };
  return {
    read: async () => gameOf(load()),
    async send(seq, moves) {
      const practice = load();
      const { game } = practice;
      if (seq !== game.seq || game.paused) throw new ApiError(409, { code: "stale_seq" });
      return answer(moves.reduce((before, move) => afterMove(before, move, variant), practice));
    },
    async setPaused(paused, isAutomatic) {
      const practice = load();
      const game = { ...gameOf(practice), paused };
      if (game.status !== "playing") return gameOf(practice);
      const runningSince = paused ? undefined : Date.now();
      const wasHelped = practice.wasHelped || (paused && !isAutomatic);
      return answer({ ...practice, game, runningSince, wasHelped });
    },
  };
}
