import { readFileSync } from "node:fs";
import {
  differenceCiede2000,
  filterDeficiencyDeuter,
  filterDeficiencyProt,
  filterDeficiencyTrit,
  parse,
  wcagContrast,
} from "culori";
import { describe, expect, test } from "vitest";

const tokens = readFileSync(new URL("../../styles/tokens.css", import.meta.url), "utf8");

const SIGHTS = {
  protanopia: filterDeficiencyProt(),
  deuteranopia: filterDeficiencyDeuter(),
  tritanopia: filterDeficiencyTrit(),
};
/** In CIEDE2000, where about 2 can just be noticed side by side. */
const CLEARLY_DIFFERENT = 10;

describe.each(["light", "dark"])("in the %s theme", (theme) => {
  function colour(name: string) {
    const pair = tokens.match(`--${name}: light-dark\\((?<light>#\\w+), (?<dark>#\\w+)\\)`);
    const parsed = parse(pair?.groups?.[theme] ?? "");
    if (!parsed) throw new Error(`No colour is named ${name}.`);
    return parsed;
  }
  const numbers = [1, 2, 3, 4, 5, 6, 7, 8].map((digit) => colour(`number-${digit}`));

  test("every number stands out from its cell", () => {
    const contrasts = numbers.map((number) => wcagContrast(number, colour("cell-floor")));
    expect(Math.min(...contrasts)).toBeGreaterThanOrEqual(4.5);
  });

  test.each(Object.entries(SIGHTS))("the numbers can be told apart with %s", (_, see) => {
    const alike = numbers.flatMap((one, index) =>
      numbers
        .slice(0, index)
        .map((other, at) => [at + 1, index + 1, differenceCiede2000()(see(one), see(other))])
        .filter(([, , difference = 0]) => difference < CLEARLY_DIFFERENT),
    );
    expect(alike).toEqual([]);
  });
});
