const OTHER_SCRIPT = /[^\p{ASCII}\p{Script=Latin}]|^Process$/u;
const SIGNS: Record<string, string> = { Minus: "-", Equal: "=", Slash: "?" };

/**
 * A key's name in lower case. A key that types another script, or goes to an input method, is
 * named by its place on a US keyboard, which is the Latin letter printed on it.
 */
export function keyName({ key, code }: Pick<KeyboardEvent, "key" | "code">) {
  const byPlace = OTHER_SCRIPT.test(key) && (SIGNS[code] ?? code.replace(/^(Key|Digit)/, ""));
  return (byPlace || key).toLowerCase();
}

export const isOpenKey = (event: KeyboardEvent) => event.key === "Enter" || event.key === " ";
