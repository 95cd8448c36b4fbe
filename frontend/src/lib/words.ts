/** The site's words, from the Fluent files in frontend/messages. */
import { FluentBundle, type FluentResource, type FluentVariable } from "@fluent/bundle";
import { type ComponentChild, cloneElement, h, type VNode } from "preact";
import { deviceStore } from "./storage";

declare const __LANGUAGES__: string[];
export const LANGUAGES = __LANGUAGES__;

type Values = Record<string, FluentVariable>;
/** The play page waits only for the first. */
type Part = "first" | "rest";

const baseOf = (tag: string) => tag.split("-")[0];

/** The first of these languages that we have, or else English. */
export const bestLanguage = (wanted: readonly string[]) =>
  wanted.flatMap((tag) => LANGUAGES.filter((each) => baseOf(each) === baseOf(tag)))[0] ?? "en";

const browsers = globalThis.navigator?.languages ?? [];
// A search engine's result names its language in the address.
const linked = new URLSearchParams(globalThis.location?.search).get("lang") ?? "";
// Without a connection, only the last language's words are at hand.
const last = globalThis.navigator?.onLine === false ? deviceStore.read<string>("lastLanguage") : "";
const chosen = deviceStore.read<string>("language");
export const language = bestLanguage([last ?? "", linked, chosen ?? "", ...browsers]);
/** For dates and numbers: with the reader's region, such as en-GB, where the browser names one. */
export const locale = browsers.find((tag) => baseOf(tag) === baseOf(language)) ?? language;

const bundle = new FluentBundle(locale, { useIsolating: false });

export const addWords = (catalogue: FluentResource) => void bundle.addResource(catalogue);

export const fetchWords = (part: Part) => fetch(`/messages/${language}/${part}.json`);

export async function loadWords(part: Part) {
  addWords(await (await fetchWords(part)).json());
  deviceStore.write("lastLanguage", language);
}

export const hasMessage = (key: string) => bundle.hasMessage(key);

/** A message. Call it as something is drawn: while modules load, no catalogue has arrived. */
export function t(key: string, values?: Values): string {
  const pattern = bundle.getMessage(key)?.value;
  const errors = pattern ? [] : [new Error(`No message is named ${key}`)];
  const text = pattern ? bundle.formatPattern(pattern, values, errors) : key;
  for (const error of errors) reportError(error);
  // A long message is wrapped in its file.
  return text.replaceAll("\n", " ");
}

const TAG = /<(\w+)>(.*?)<\/\1>|<(\w+)\/>/;
// Stands in for "<" in a value, so that a player's text never becomes a tag.
const LESS_THAN = "\uE000";

/**
 * A message with tags, such as `<link>Register</link> to keep it`. Each tag becomes the element
 * given under its name, a link if an address is given, or else the HTML element, such as `strong`.
 * `<name/>` is the element as is.
 */
export function rich(
  key: string,
  values: Values = {},
  elements: Record<string, VNode | string> = {},
) {
  const shielded = Object.entries(values).map(([name, value]) => [
    name,
    typeof value === "string" ? value.replaceAll("<", LESS_THAN) : value,
  ]);
  const nodesOf = (text: string): ComponentChild[] => {
    const found = TAG.exec(text);
    if (!found) return [text.replaceAll(LESS_THAN, "<")];
    const [whole, paired, inner, alone] = found;
    const name = (paired ?? alone) as string;
    const given = elements[name] ?? h(name, null);
    const element = typeof given === "string" ? h("a", { href: given }) : given;
    return [
      ...nodesOf(text.slice(0, found.index)),
      alone ? element : cloneElement(element, null, ...nodesOf(inner as string)),
      ...nodesOf(text.slice(found.index + whole.length)),
    ];
  };
  return nodesOf(t(key, Object.fromEntries(shielded)));
}
