/** Each also marks a corner of its own, so that colour is not the only sign (board.css). */
export const PENCILS = ["blue", "yellow", "pink", "green"] as const;

export type Pencil = (typeof PENCILS)[number];
