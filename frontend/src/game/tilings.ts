import type { Schemas } from "../api/types";
import { t } from "../lib/words";

const NAMES: Schemas["Tiling"][] = ["squares", "squares4", "hexagons", "triangles", "octagons"];

export const TILINGS = NAMES.map((value) => ({
  value,
  get label() {
    return t(`play-tiling-${value}`);
  },
}));
