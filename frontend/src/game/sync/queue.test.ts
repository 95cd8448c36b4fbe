import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { ApiError, messageOf } from "../../api/errors";
import type { Game, Move } from "../../api/types";
import { neighboursOn } from "../rules/play";
import { MoveQueue, type Referee } from "./queue";

const flag = (col: number): Move => ({ action: "flag", row: 0, col });
const reveal: Move = { action: "reveal", row: 0, col: 1 };
const flags = (count: number) => Array.from({ length: count }, (_, col) => flag(col));

/** Keeps the server's rules for `seq`, on one long row of cells. */
class FakeReferee implements Referee {
  moves: Move[] = [];
  batches: number[] = [];
  /** Thrown in turn, each after its batch was applied. */
  faults: ApiError[] = [];
  paused = false;
  private last = "";

  get game() {
    const row = flags(600).map(({ col }) => (this.moves.some((m) => m.col === col) ? "F" : "."));
    return {
      seq: this.moves.length,
      board: [row.join("")],
      result: null,
      paused: this.paused,
    } as Game;
  }

  async send(seq: number, moves: Move[]) {
    if (this.paused) throw new ApiError(409, { code: "paused" });
    const batch = JSON.stringify([seq, moves]);
    if (batch !== this.last) {
      if (seq !== this.moves.length) throw new ApiError(409, { code: "stale_seq" });
      this.last = batch;
      this.moves.push(...moves);
      this.batches.push(moves.length);
    }
    const fault = this.faults.shift();
    if (fault) throw fault;
    return this.game;
  }

  async read() {
    return this.game;
  }

  async setPaused(paused: boolean) {
    this.paused = paused;
    return this.game;
  }
}

let referee: FakeReferee;
let queue: MoveQueue;

beforeEach(() => {
  vi.useFakeTimers();
  referee = new FakeReferee();
  queue = new MoveQueue(referee.game, referee, neighboursOn(referee.game.board));
});
afterEach(() => vi.useRealTimers());

test("moves go out in order, in batches no larger than the server takes", async () => {
  queue.push(...flags(600));
  await queue.settled();
  expect(referee.moves).toEqual(flags(600));
  expect(referee.batches).toEqual([256, 256, 88]);
});

test("a batch whose answer was lost is repeated unchanged, though more moves wait", async () => {
  referee.faults = [new ApiError(0), new ApiError(502)];
  queue.push(flag(0));
  await vi.advanceTimersByTimeAsync(150);
  expect(queue.delay.value?.status).toBe(502);
  queue.push(flag(1));
  await vi.runAllTimersAsync();
  expect(referee.moves).toEqual(flags(2));
  expect(queue.delay.value).toBeNull();
});

test("Retry-After is waited out", async () => {
  referee.faults = [new ApiError(429, { code: "throttled" }, 5000)];
  queue.push(flag(0));
  await vi.advanceTimersByTimeAsync(4999);
  expect(queue.pending.value).toHaveLength(1);
  await vi.advanceTimersByTimeAsync(1);
  expect(queue.pending.value).toHaveLength(0);
});

test("after moves from elsewhere, only those that still do something are sent", async () => {
  await referee.send(0, [flag(0), flag(7)]);
  queue.push(flag(0), flag(1));
  await queue.settled();
  expect(referee.moves).toEqual([flag(0), flag(7), flag(1)]);
});

test.each([
  ["had arrived", flags(2)],
  ["had not arrived", []],
])("a reloaded page carries on when its last batch %s", async (_, arrived) => {
  referee.moves = [...arrived];
  queue = new MoveQueue(referee.game, referee, neighboursOn(referee.game.board));
  queue.restore({ seq: 0, moves: flags(3), sent: 2 });
  await queue.settled();
  expect(referee.moves).toEqual(flags(3));
});

test("a fault of the server stops the queue and keeps the moves", async () => {
  referee.faults = [new ApiError(500)];
  queue.push(flag(0));
  await queue.settled();
  expect(queue.failure.value).toMatchObject({ status: 500 });
  expect(queue.backlog).toMatchObject({ seq: 0, moves: [flag(0)], sent: 1 });
});

test("a request that hangs is shown within three seconds, and nothing waits behind it", async () => {
  referee.send = () => new Promise(() => {});
  queue.push(flag(0));
  const settled = queue.settledSoon();
  await vi.advanceTimersByTimeAsync(2900);
  expect(queue.delay.value?.status).toBe(0);
  expect(await settled).toBe(false);
});

test("a move that meets another device's pause is made when the pause ends", async () => {
  referee.paused = true;
  queue.push(flag(0));
  await queue.settled();
  expect([queue.game.value.paused, queue.failure.value, referee.moves]).toEqual([true, null, []]);
  await queue.setPaused(false);
  await queue.settled();
  expect(referee.moves).toEqual([flag(0)]);
});

test.each([
  ["is dropped", false, [flag(0)]],
  ["that had arrived takes no later move with it", true, [flag(0), reveal, flag(2)]],
])("an old first click %s", async (_, arrived, made) => {
  const statusOf = () => (referee.moves.includes(reveal) ? "playing" : "ready");
  referee.read = async () => ({ ...referee.game, status: statusOf() });
  queue = new MoveQueue(await referee.read(), referee, neighboursOn(referee.game.board));
  if (arrived) referee.moves = [flag(0), reveal];
  const moves = [flag(0), { ...reveal, madeAt: Date.now() - 11_000 }, flag(2)];
  queue.restore({ seq: 0, moves, sent: 2 });
  await queue.settled();
  expect(referee.moves).toEqual(made);
});

test.each([1, 2, 3])(
  "a closed page's moves are made, though another tab has made %i meanwhile",
  async (count) => {
    const others = flags(9).slice(-count);
    await referee.send(0, others);
    queue = new MoveQueue(referee.game, referee, neighboursOn(referee.game.board));
    queue.restore({ seq: 0, moves: flags(3), sent: 2 });
    await queue.settled();
    expect(referee.moves).toEqual([...others, ...flags(3)]);
  },
);

test("the moves of two closed pages are all made, and those that they share only once", async () => {
  queue.restore({ seq: 0, moves: [flag(0), flag(1)], sent: 1 });
  queue.restore({ seq: 0, moves: [flag(1), flag(2)], sent: 2 });
  await queue.settled();
  expect(referee.moves).toEqual(flags(3));
});

test("a move that waits for a pause outlasts another tab's moves", async () => {
  await referee.send(0, [flag(5)]);
  referee.paused = true;
  queue.push(flag(0));
  await queue.settled();
  referee.paused = false;
  queue.adopt(await referee.send(1, [flag(6)]));
  await queue.settled();
  expect(referee.moves).toEqual([flag(5), flag(6), flag(0)]);
});

test("moves that are refused for want of a sign-in are kept", async () => {
  referee.send = () => Promise.reject(new ApiError(401, { code: "not_authenticated" }));
  queue.push(flag(0));
  await queue.settled();
  expect(queue.backlog?.moves).toEqual([flag(0)]);
});

test.each([true, false])("paused becomes %s though the answer is lost", async (paused) => {
  await queue.setPaused(!paused);
  referee.setPaused = async () => {
    referee.paused = paused;
    throw new ApiError(0);
  };
  await queue.setPaused(paused);
  expect(queue.game.value.paused).toBe(paused);
});

test("a pause that did not arrive is reported", async () => {
  referee.setPaused = () => Promise.reject(new ApiError(0));
  await expect(queue.setPaused(true)).rejects.toMatchObject({ status: 0 });
  expect(queue.game.value.paused).toBe(false);
});

test("a slow reading does not undo a pause", async () => {
  const before = referee.game;
  referee.read = () => new Promise((resolve) => setTimeout(resolve, 500, before));
  queue.catchUp();
  await queue.setPaused(true);
  await vi.runAllTimersAsync();
  expect(queue.game.value.paused).toBe(true);
});

test("another tab's pause is learnt although a move was under way", async () => {
  const send = referee.send.bind(referee);
  referee.send = async (seq, moves) => {
    const answer = await send(seq, moves);
    queue.adopt(await referee.setPaused(true));
    return answer;
  };
  queue.push(flag(0));
  await vi.runAllTimersAsync();
  expect(queue.game.value.paused).toBe(true);
});

test("a used-up allowance is not waited out in silence, and the moves are kept", async () => {
  const problem = { code: "storage_full", detail: "Try again in 3 hours." };
  referee.send = () => Promise.reject(new ApiError(429, problem, 10_800_000));
  queue.push(flag(0));
  await queue.settled();
  expect(messageOf(queue.failure.value)).toBe(problem.detail);
  expect(queue.backlog?.moves).toEqual([flag(0)]);
});
