import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { ApiError } from "./errors";
import { FakeSocket } from "./fakeSocket";
import { LiveSocket } from "./socket";
import type { Game, Move } from "./types";

const moves: Move[] = [{ action: "flag", row: 0, col: 0 }];
const [BY_SOCKET, BY_HTTP] = [{ id: "socket" }, { id: "http" }] as [Game, Game];
const overHttp = vi.fn(async () => BY_HTTP);

let live: LiveSocket;
const send = () => live.sendMoves("g", { seq: 3, moves }, overHttp);

beforeEach(() => {
  vi.useFakeTimers();
  FakeSocket.install();
  overHttp.mockClear();
  live = new LiveSocket("ws://surefoot.test/");
});
afterEach(() => {
  live.close();
  vi.useRealTimers();
});

test("moves go over HTTP until the server is ready, and are not sent again afterwards", async () => {
  expect(await send()).toBe(BY_HTTP);
  const server = await FakeSocket.accept();
  expect(server.heard).toEqual([{ type: "hello", language: "en" }]);
});

test("a batch is answered by the message with its id", async () => {
  const server = await FakeSocket.accept();
  const answer = send();
  expect(server.heard.at(-1)).toEqual({ type: "moves", id: 1, game: "g", seq: 3, moves });
  server.say({ type: "game", id: 99, game: { id: "another" } });
  server.say({ type: "game", id: 1, game: BY_SOCKET });
  expect(await answer).toEqual(BY_SOCKET);
  await vi.advanceTimersByTimeAsync(60_000);
  expect([overHttp.mock.calls.length, FakeSocket.made.length]).toEqual([0, 1]);
});

test("a batch whose connection closes goes over HTTP at once, and the next on a new one", async () => {
  const first = await FakeSocket.accept();
  const answer = send();
  first.drop();
  expect(await answer).toBe(BY_HTTP);
  const second = await FakeSocket.accept();
  send();
  expect(second.heard.map(({ type }) => type)).toEqual(["hello", "moves"]);
  expect(overHttp).toHaveBeenCalledOnce();
});

test("a connection that has died in silence costs one second, once, and is replaced", async () => {
  await FakeSocket.accept();
  const answer = send();
  await vi.advanceTimersByTimeAsync(1000);
  expect([await answer, await send()]).toEqual([BY_HTTP, BY_HTTP]);
  await vi.advanceTimersByTimeAsync(5100);
  expect(FakeSocket.made).toHaveLength(2);
});

test("a connection that is only slow still gives its answer, and is kept", async () => {
  const server = await FakeSocket.accept();
  overHttp.mockReturnValueOnce(new Promise(() => {}));
  const answer = send();
  await vi.advanceTimersByTimeAsync(1500);
  server.say({ type: "game", id: 1, game: BY_SOCKET });
  expect(await answer).toEqual(BY_SOCKET);
  await vi.advanceTimersByTimeAsync(60_000);
  expect([live.isReady.value, FakeSocket.made.length]).toEqual([true, 1]);
});

test("a refusal by the game's rules is final, and for any other HTTP has the last word", async () => {
  const server = await FakeSocket.accept();
  const stale = send();
  server.say({ type: "error", id: 1, problem: { status: 409, code: "stale_seq" } });
  await expect(stale).rejects.toMatchObject({ status: 409, code: "stale_seq" });
  overHttp.mockRejectedValueOnce(new ApiError(429, { code: "throttled" }, 3000));
  const throttled = send();
  server.say({ type: "error", id: 2, problem: { status: 429, code: "throttled" } });
  await expect(throttled).rejects.toMatchObject({ retryAfterMs: 3000 });
});

test("a proxy that refuses sockets is soon asked only once a minute", async () => {
  for (let second = 0; second < 600; second++) {
    await vi.advanceTimersByTimeAsync(1000);
    FakeSocket.made.at(-1)?.drop();
  }
  expect(FakeSocket.made.length).toBeGreaterThan(9);
  expect(FakeSocket.made.length).toBeLessThan(18);
});
