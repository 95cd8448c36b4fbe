import type { components } from "./schema";

export type Schemas = components["schemas"];

export type Game = Schemas["Game"];
export type Player = Schemas["Player"];
export type Problem = Schemas["Problem"];
export type Variant = Schemas["Variant"];
