import { join } from "node:path";
import { expect, test } from "vitest";
import { catalogue, PARTS } from "../messages";
import { read, SOURCE, sourceFiles } from "./words";

const readings = new Map(sourceFiles().map((path) => [path, read(path)]));
const [first = [], rest = []] = PARTS.map((part) => catalogue("en", part).body);
const english = new Map([...first, ...rest].map((message) => [message.id, message]));

const namesIn = (message: unknown, type: string) =>
  [...JSON.stringify(message).matchAll(new RegExp(`"type":"${type}","name":"([^"]+)"`, "g"))].map(
    (found) => found[1] as string,
  );

function uses(path: string, key: string) {
  const { strings = [], prefixes = [] } = readings.get(path) ?? {};
  return strings.includes(key) || prefixes.some((prefix) => key.startsWith(prefix));
}

test("no prose bypasses the catalogue", () => {
  expect([...readings.values()].flatMap(({ faults }) => faults)).toEqual([]);
});

test.each([
  "const a = <p>Well done</p>",
  'const a = <p>{won ? "won" : t("lost")}</p>',
  'const a = <a aria-label="close" />',
  'const a = { label: "Light" }',
  // biome-ignore lint/suspicious/noTemplateCurlyInString: it is source code
  "const a = `${count} mines left`",
  'const a = t("too-soon")',
])("the check finds %s", (source) => {
  expect(read("example.tsx", source).faults).not.toEqual([]);
});

test("every message that is asked for exists, and is given its values", () => {
  const asked = [...readings.values()].flatMap((reading) => reading.asked);
  const wrong = asked.filter(({ key, values }) => {
    const message = english.get(key);
    return !message || (values && namesIn(message, "var").some((name) => !values.includes(name)));
  });
  expect(wrong).toEqual([]);
});

test("every message is used, and defined once", () => {
  const referred = namesIn([...english.values()], "mesg");
  const isUsed = (key: string) =>
    key.startsWith("-") ||
    referred.includes(key) ||
    [...readings.keys()].some((path) => uses(path, key));
  expect([...english.keys()].filter((key) => !isUsed(key))).toEqual([]);
  expect([...first, ...rest].filter((each) => english.get(each.id) !== each)).toEqual([]);
});

test("the play page needs only the first catalogue", () => {
  const lazyPages = join(SOURCE, "shell", "routes.tsx");
  const reached = new Set(
    ["main.tsx", "pages/play/PlayPage.tsx"].map((name) => join(SOURCE, name)),
  );
  for (const path of reached) {
    for (const next of path === lazyPages ? [] : (readings.get(path)?.imports ?? []))
      reached.add(next);
  }
  const late = rest.filter(({ id }) => [...reached].some((path) => uses(path, id)));
  expect(late.map(({ id }) => id)).toEqual([]);
});
