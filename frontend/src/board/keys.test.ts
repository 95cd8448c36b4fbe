import { expect, test } from "vitest";
import { keyName } from "./keys";

test.each([
  ["Russian", "а", "KeyF", "f"],
  ["Greek", "ν", "KeyN", "n"],
  ["Hebrew", "י", "KeyH", "h"],
  ["Arabic", "؟", "Slash", "?"],
  ["Persian", "۰", "Digit0", "0"],
  ["Hindi", "ि", "KeyF", "f"],
  ["an input method", "Process", "KeyP", "p"],
  ["Dvorak", "f", "KeyY", "f"],
  ["Turkish F", "ç", "KeyB", "ç"],
  ["US with Caps Lock", "F", "KeyF", "f"],
  ["any layout", "ArrowUp", "Numpad8", "arrowup"],
])("on %s, %s at %s is %s", (_, key, code, name) => {
  expect(keyName({ key, code })).toBe(name);
});
