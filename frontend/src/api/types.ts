import type { components } from "./schema";

export type Schemas = components["schemas"];

export type Action = Schemas["Action"];
export type Game = Schemas["Game"];
export type Hint = Schemas["Hint"];
export type Level = Schemas["Level"];
export type Move = Schemas["MoveRequest"];
export type NewGame = Schemas["NewGameRequest"];
export type Player = Schemas["Player"];
export type Problem = Schemas["Problem"];
export type Variant = Schemas["Variant"];
