import { signal } from "@preact/signals";
import { type Cell, keyOf, type Pencil } from "../board/model";
import type { Intent } from "../game/rules/moves";
import type { Playable } from "./playable";

/** The colour in hand. While there is one, nothing opens a cell. */
export const heldPencil = signal<Pencil | null>(null);

/** Wherever a game's pencil marks are kept. */
export interface Paper {
  readonly pencilled: { readonly value: Readonly<Record<string, string>> };
  pencil(cell: Cell, colour: string | null): void;
}

/** The same game, in which a click, a tap or Enter draws while a pencil is held. */
export function withPencil(game: Playable, paper: Paper): Playable {
  const flags = (intent: Intent) => intent === "mark" || intent === "hold";
  return {
    preview: (intent, cell) => game.preview(intent, heldPencil.value ? null : cell),
    resolve(intent, cell) {
      if (!heldPencil.value) return game.resolve(intent, cell);
      return flags(intent) ? game.resolve("mark", cell) : null;
    },
    act(intent, cell) {
      const colour = heldPencil.value;
      if (!colour) game.act(intent, cell);
      else if (flags(intent)) game.act("mark", cell);
      else if (game.resolve("mark", cell)) {
        paper.pencil(cell, paper.pencilled.value[keyOf(cell)] === colour ? null : colour);
      }
    },
    openRest: (cells, mines) => heldPencil.value || game.openRest(cells, mines),
  };
}
