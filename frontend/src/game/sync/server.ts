import { api, unwrap } from "../../api/client";
import { hasCode } from "../../api/errors";
import type { Game, Variant } from "../../api/types";
import { live } from "../../state/live";
import type { Referee } from "./queue";

const PAUSE_WITHIN_MS = 5000;

/** Each tab tells the others what the server has told it. */
export const otherTabs = new BroadcastChannel("surefoot.games");

function announce(game: Game) {
  otherTabs.postMessage(game);
  return game;
}

export const gamePath = (id: string) => ({ params: { path: { id } } });

export const readGame = (id: string, signal?: AbortSignal) =>
  unwrap(
    api.GET("/api/v1/games/{id}/", { params: { path: { id }, query: { ahead: true } }, signal }),
  );

/** A shaped board's cells, and the collection or the design that a board is from. */
export async function readBoardDetails(game: Game, variant: Variant, signal: AbortSignal) {
  const request = { ...gamePath(game.id), signal };
  const mayHavePlace = ["collection", "carried_on"].includes(game.source);
  const mayBeDesign = variant.shaped && ["design", "carried_on"].includes(game.source);
  const unlessMissing = (error: unknown) => {
    if (!hasCode(error, "not_found")) throw error;
    return undefined;
  };
  const [shape, place, design] = await Promise.all([
    variant.shaped ? unwrap(api.GET("/api/v1/games/{id}/shape/", request)) : undefined,
    mayHavePlace
      ? unwrap(api.GET("/api/v1/games/{id}/collection/", request)).catch(unlessMissing)
      : undefined,
    mayBeDesign && game.level === "custom"
      ? unwrap(api.GET("/api/v1/games/{id}/design/", request)).catch(unlessMissing)
      : undefined,
  ]);
  return { shape, place, design };
}

export const resign = (id: string, signal: AbortSignal) =>
  unwrap(api.POST("/api/v1/games/{id}/resign/", { ...gamePath(id), signal })).then(announce);

export const serverReferee = (id: string): Referee => ({
  read: (signal) => readGame(id, signal),
  send(seq, moves, signal) {
    const body = { seq, moves, ahead: true };
    const overHttp = () =>
      unwrap(api.POST("/api/v1/games/{id}/moves/", { ...gamePath(id), body, signal }));
    return (live.peek()?.sendMoves(id, body, overHttp) ?? overHttp()).then(announce);
  },
  setPaused(paused) {
    const route = paused ? "/api/v1/games/{id}/pause/" : "/api/v1/games/{id}/resume/";
    // A page that has just been hidden may be frozen before its request is out.
    const options = { keepalive: true, signal: AbortSignal.timeout(PAUSE_WITHIN_MS) };
    return unwrap(api.POST(route, { ...gamePath(id), ...options })).then(announce);
  },
});
