import type { Renderer } from "./renderer";

export type BoardGrid = Renderer;
