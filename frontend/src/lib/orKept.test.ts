import { expect, test, vi } from "vitest";
import { orKept } from "./orKept";

test("an answer wins, and a failure gives way to what was kept, if anything was", async () => {
  expect(await orKept(Promise.resolve("new"), "old")).toBe("new");
  expect(await orKept(Promise.reject(new Error("offline")), "old")).toBe("old");
  await expect(orKept(Promise.reject(new Error("offline")), undefined)).rejects.toThrow("offline");
});

test("a request that hangs gives way too", async () => {
  vi.useFakeTimers();
  const result = orKept(new Promise<string>(() => {}), "old");
  vi.runAllTimers();
  expect(await result).toBe("old");
  vi.useRealTimers();
});
