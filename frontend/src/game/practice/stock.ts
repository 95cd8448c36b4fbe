/** Proved boards that the device keeps, with their mines, for when there is no connection. */
import { api, unwrap } from "../../api/client";
import type { Schemas } from "../../api/types";
import { deviceStore } from "../../lib/storage";
import { findVariant, variants } from "../../state/variants";
import { type Address, hrefOf, isOrdinary, isSlowKind, nearest } from "../address";

export type PracticeBoard = Schemas["PracticeBoard"];

interface Shelf {
  kind: Address;
  boards: PracticeBoard[];
}

/** The kinds played most recently. A variant's last boards stay besides. */
const MOST_KINDS = 8;
const FULL = { quick: 6, slow: 2 };

const kindOf = ({ variant, level, grade }: Address): Address => ({ variant, level, grade });
const isShelfOf = (kind: Address) => (shelf: Shelf) => hrefOf(shelf.kind) === hrefOf(kindOf(kind));
const shelves = () => deviceStore.read<Shelf[]>("practice.stock") ?? [];
const boardsOf = (kind: Address) => shelves().find(isShelfOf(kind))?.boards ?? [];

function shelve(kind: Address, boards: PracticeBoard[]) {
  const others = shelves().filter((shelf) => !isShelfOf(kind)(shelf));
  const all = [{ kind: kindOf(kind), boards }, ...others];
  const isFirstOfVariant = (shelf: Shelf) =>
    shelf === all.find((each) => each.kind.variant === shelf.kind.variant && each.boards.length);
  const staying = all.filter((shelf, at) => at < MOST_KINDS || isFirstOfVariant(shelf));
  deviceStore.write("practice.stock", staying);
}

export const stockedKinds = () => shelves().flatMap(({ kind, boards }) => (boards[0] ? kind : []));

export function takeBoard(kind: Address): PracticeBoard | undefined {
  const [board, ...rest] = boardsOf(kind);
  if (board) shelve(kind, rest);
  return board;
}

const fullCount = (kind: Address) => (isSlowKind(kind) ? FULL.slow : FULL.quick);

/** Ask the server for enough to fill the shelf. It may give fewer. */
export async function fetchBoards(kind: Address, signal?: AbortSignal, full = fullCount(kind)) {
  const count = Math.max(1, full - boardsOf(kind).length);
  const body = { ...kindOf(kind), count } as Schemas["PracticeOrderRequest"];
  return (await unwrap(api.POST("/api/v1/practice/", { body, signal }))).boards;
}

export const addBoards = (kind: Address, boards: PracticeBoard[]) =>
  shelve(kind, [...boardsOf(kind), ...boards].slice(0, fullCount(kind)));

const fetching = new Set<string>();

/** Quietly fill a shelf that is half empty. A failure waits for the next game. */
export async function topUp(kind: Address, full = fullCount(kind)) {
  const href = hrefOf(kindOf(kind));
  const isProved = isOrdinary(kindOf(kind)) && findVariant(kind.variant ?? "")?.guaranteed;
  if (!isProved || fetching.has(href) || boardsOf(kind).length > full / 2) return;
  fetching.add(href);
  await fetchBoards(kind, undefined, full).then(
    (boards) => addBoards(kind, boards),
    () => {},
  );
  fetching.delete(href);
}

/** Stock the smallest board of each variant that has none. Returns whether each now has some. */
export async function stockEveryVariant() {
  const lacking = () =>
    variants.value.filter(
      ({ name, guaranteed }) => guaranteed && !stockedKinds().some((kind) => kind.variant === name),
    );
  for (const kind of lacking().map((variant) => nearest(variant))) {
    // Every new visitor asks, and a slow board costs the server seconds.
    await topUp(kind, isSlowKind(kind) ? 1 : FULL.quick);
  }
  return !lacking().length;
}
