import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { FakeSocket } from "../../api/fakeSocket";
import { LiveSocket } from "../../api/socket";
import { live } from "../../state/live";
import { followRace } from "./following";

const { poll } = vi.hoisted(() => ({ poll: vi.fn() }));
vi.mock("../../api/client", () => ({ api: { GET: poll }, unwrap: (answer: unknown) => answer }));
vi.mock("../../state/player", () => ({ loadPlayer: () => {} }));
vi.mock("../../state/variants", () => ({ loadVariants: () => {} }));

const race = (status: string, more = {}) => ({ id: "r", status, ...more });
const [onRace, onError] = [vi.fn(), vi.fn()];
let stop: () => void;

async function watched() {
  const server = await FakeSocket.accept();
  await vi.advanceTimersByTimeAsync(1);
  expect(server.heard.at(-1)).toMatchObject({ type: "watch", race: "r" });
  server.say({ type: "race", race: race("waiting") });
  await vi.advanceTimersByTimeAsync(1);
  poll.mockClear();
  return server;
}

beforeEach(() => {
  vi.useFakeTimers();
  vi.resetAllMocks();
  FakeSocket.install();
  poll.mockResolvedValue(race("waiting"));
  live.value = new LiveSocket("ws://surefoot.test/");
  stop = followRace("r", onRace, onError);
});
afterEach(() => {
  stop();
  live.value?.close();
  vi.useRealTimers();
});

test("a race is pushed, polled only while the socket is away, and then watched again", async () => {
  const server = await watched();
  await vi.advanceTimersByTimeAsync(4000);
  server.say({ type: "race", race: race("running") });
  server.say({ type: "race", race: race("finished", { id: "another" }) });
  expect(onRace).toHaveBeenLastCalledWith(race("running"));
  expect(poll).not.toHaveBeenCalled();

  server.drop();
  await vi.advanceTimersByTimeAsync(1200);
  expect(poll).toHaveBeenCalledTimes(3);
  await watched();
  await vi.advanceTimersByTimeAsync(4000);
  expect(poll).not.toHaveBeenCalled();
});

test("a connection that has died in silence is reported within seconds", async () => {
  await watched();
  poll.mockRejectedValue(new Error("offline"));
  await vi.advanceTimersByTimeAsync(6100);
  expect(onError).toHaveBeenCalled();
});

test("the end of a countdown is asked for on time, and nothing after leaving", async () => {
  const server = await watched();
  const times = { now: "2026-01-01T00:00:00Z", starts_at: "2026-01-01T00:00:03Z" };
  server.say({ type: "race", race: race("countdown", times) });
  server.heard.length = 0;
  await vi.advanceTimersByTimeAsync(3000);
  expect(server.heard).toMatchObject([{ type: "watch" }]);
  stop();
  server.say({ type: "race", race: race("running") });
  await vi.advanceTimersByTimeAsync(60_000);
  expect(server.heard).toMatchObject([{ type: "watch" }, { type: "unwatch" }]);
  expect(onRace).toHaveBeenLastCalledWith(race("countdown", times));
});
