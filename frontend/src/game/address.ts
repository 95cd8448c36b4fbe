import type { Game, Level, NewGame, Variant } from "../api/types";
import { deviceStore } from "../lib/storage";
import { findVariant, variants } from "../state/variants";
import { TILINGS } from "./tilings";

/** What a play address asks for: a new game of some kind, or one game that exists. */
export type Address = NewGame & {
  game?: string;
  /** Another try at a daily, rather than the result of the last. */
  retry?: true;
  /** Played in the browser alone. */
  practice?: true;
};

const QUERY = ["grade", "tiling", "daily", "retry", "rows", "cols", "mines"] as const;

/** The part of an address that the server is asked for. */
export const requestFor = ({ game, retry, practice, ...request }: Address): NewGame => request;

export function hrefOf(address: Address): string {
  if (address.game) return `/play/game/${address.game}`;
  if (address.puzzle) return `/play/shared/${address.puzzle}`;
  const given = QUERY.filter((name) => address[name] !== undefined);
  const query = new URLSearchParams(given.map((name) => [name, String(address[name])])).toString();
  const page = address.practice ? "practice" : "play";
  return `/${page}/${address.variant}/${address.level}${query && `?${query}`}`;
}

export const levelOf = (address: Pick<Address, "variant" | "level">) =>
  findVariant(address.variant ?? "")?.levels.find((level) => level.name === address.level);

export const gradeOf = (address: Address) => address.grade ?? levelOf(address)?.default_grade;

/** An ordinary board of a variant, as near as it has to the wanted level and grade. */
export function nearest(variant: Variant, level?: string, grade?: string | null): Address {
  const found = variant.levels.find((each) => each.name === level) ?? (variant.levels[0] as Level);
  // The default grade is left out, so that each kind of board has one address.
  const named = found.grades.find((each) => each === grade && each !== found.default_grade);
  return { variant: variant.name, level: found.name, grade: named };
}

/** With that tiling, if it is one and the variant has tilings. */
export function onTiling(address: Address, wanted?: string): Address {
  const tiling = TILINGS.find(({ value }) => value === wanted)?.value;
  return tiling && findVariant(address.variant ?? "")?.shaped ? { ...address, tiling } : address;
}

/** Where to find another board like this game's. */
export function addressLike({ variant, level, grade, rows, cols, mines, ...game }: Game): Address {
  const rules = findVariant(variant);
  if (rules && !(level === "custom" && rules.custom)) return nearest(rules, level, grade);
  return game.source === "custom" ? { variant, level, rows, cols, mines } : { variant, level };
}

export const isOrdinary = (address: Address) => Boolean(levelOf(address)) && !address.daily;

/** Its clock starts when the board is handed out, so the player has to ask for it. */
export const startsWithClues = (address: Address) =>
  findVariant(address.variant ?? "")?.ranked_by === "time";

/** A board of this kind takes seconds to make. */
export const isSlowKind = (address: Address) =>
  address.grade === "fiendish" || Boolean(findVariant(address.variant ?? "")?.shaped);

/** The history entry keeps its own copy, so that Back and a reload return to the same board. */
export function rememberAsHome(address: Address) {
  deviceStore.write("home", address);
  history.replaceState({ ...history.state, home: address }, "");
}

export function homeAddress(): Address | undefined {
  const last: Address | undefined = history.state?.home ?? deviceStore.read<Address>("home");
  const variant = findVariant(last?.variant ?? "") ?? variants.value[0];
  return variant && onTiling(nearest(variant, last?.level, last?.grade), last?.tiling);
}

type Texts = Record<string, string | undefined>;

/** Undefined if there is no such board. Values that the server judges are passed on as they are. */
export function parseAddress({ variant: name, level }: Texts, query: Texts): Address | undefined {
  if (!name) return homeAddress();
  if (name === "game") return { game: level };
  if (name === "shared") return { puzzle: level };
  const variant = findVariant(name);
  if (variant?.custom && level === "custom") {
    const size = { rows: Number(query.rows), cols: Number(query.cols), mines: Number(query.mines) };
    return {
      variant: variant.name,
      level,
      ...(Object.values(size).every(Number.isInteger) && size),
    };
  }
  if (!variant?.levels.some((each) => each.name === level)) return undefined;
  if (!query.daily) return onTiling(nearest(variant, level, query.grade), query.tiling);
  return { ...nearest(variant, level), daily: query.daily, retry: query.retry ? true : undefined };
}
