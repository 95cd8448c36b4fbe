import { expect, test, vi } from "vitest";
import { orSaved } from "./retry";

test("an answer wins, and a failure gives way to what was saved, if anything was", async () => {
  expect(await orSaved(Promise.resolve("new"), "old")).toBe("new");
  expect(await orSaved(Promise.reject(new Error("offline")), "old")).toBe("old");
  await expect(orSaved(Promise.reject(new Error("offline")), undefined)).rejects.toThrow("offline");
});

test("a request that hangs gives way too", async () => {
  vi.useFakeTimers();
  const result = orSaved(new Promise<string>(() => {}), "old");
  vi.runAllTimers();
  expect(await result).toBe("old");
  vi.useRealTimers();
});
