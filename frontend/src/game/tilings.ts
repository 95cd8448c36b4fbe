import type { Schemas } from "../api/types";

export const TILINGS: { value: Schemas["Tiling"]; label: string }[] = [
  { value: "squares", label: "Squares" },
  { value: "squares4", label: "Squares, edges only" },
  { value: "hexagons", label: "Hexagons" },
  { value: "triangles", label: "Triangles" },
  { value: "octagons", label: "Octagons" },
];
