/** The live connection. Whatever it cannot do at once is done over HTTP, so no page depends on it. */
import { signal } from "@preact/signals";
import ReconnectingWebSocket from "partysocket/ws";
import { language } from "../lib/words";
import { ApiError } from "./errors";
import type { Game, Move, Problem, Schemas } from "./types";

type Race = Schemas["Race"];

interface Message {
  type: "ready" | "game" | "race" | "error";
  id?: number;
  game?: Game;
  race?: Race;
  problem?: Problem;
}

/** A request that the socket has left unanswered for this long is made over HTTP as well. */
const SILENT_MS = 1000;
/** A connection can die without closing, as when a phone changes networks. */
const DEAD_MS = 6000;

export class LiveSocket {
  /** Whether it is open, knows the player, and answers. */
  readonly isReady = signal(false);
  private readonly socket;
  /** Each is given every message, and undefined when the connection is lost. */
  private readonly listeners = new Set<(message?: Message) => void>();
  private lastId = 0;
  private deadline: ReturnType<typeof setTimeout> | undefined;

  constructor(url: string) {
    this.socket = new ReconnectingWebSocket(url, [], {
      // A batch that waited for the next connection could start a clock long after its click.
      maxEnqueuedMessages: 0,
      // Spread out, so that a restarted server does not get everybody back at once.
      minReconnectionDelay: 500 + 1500 * Math.random(),
      reconnectionDelayGrowFactor: 2,
      maxReconnectionDelay: 60_000,
    });
    // The cookie says who is playing.
    this.socket.onopen = () => this.send({ type: "hello", language });
    this.socket.onmessage = ({ data }) => this.receive(JSON.parse(data));
    this.socket.onclose = () => this.receive(undefined);
  }

  close() {
    this.socket.close();
  }

  /** The server applies a batch once, however often and by whichever way it comes. */
  sendMoves(game: string, batch: { seq: number; moves: Move[] }, overHttp: () => Promise<Game>) {
    const pick = (message: Message, id: number) => (message.id === id ? message.game : undefined);
    return this.ask({ type: "moves", game, ...batch }, pick, overHttp);
  }

  /** A race as it stands. Its changes then come to `onRace`, for as long as this connection lasts. */
  watchRace(race: string, overHttp: () => Promise<Race>) {
    const pick = (message: Message) => (message.race?.id === race ? message.race : undefined);
    return this.ask({ type: "watch", race }, pick, overHttp);
  }

  /** Returns the way to stop. */
  onRace(race: string, onChange: (race: Race) => void) {
    const listener = (message?: Message) => message?.race?.id === race && onChange(message.race);
    this.listeners.add(listener);
    return () => {
      this.listeners.delete(listener);
      this.send({ type: "unwatch", race });
    };
  }

  private send(message: object) {
    if (this.socket.readyState === this.socket.OPEN) this.socket.send(JSON.stringify(message));
  }

  private receive(message: Message | undefined) {
    clearTimeout(this.deadline);
    this.deadline = undefined;
    if (message?.type !== "error") this.isReady.value = message !== undefined;
    for (const listener of this.listeners) listener(message);
  }

  private ask<T>(
    request: object,
    pick: (message: Message, id: number) => T | undefined,
    overHttp: () => Promise<T>,
  ): Promise<T> {
    if (!this.isReady.peek()) return overHttp();
    const id = ++this.lastId;
    let listener: (message?: Message) => void;
    let silence: ReturnType<typeof setTimeout>;
    return new Promise<T>((resolve, reject) => {
      let hasFallenBack = false;
      const fallBack = () => {
        clearTimeout(silence);
        if (!hasFallenBack) overHttp().then(resolve, reject);
        hasFallenBack = true;
      };
      listener = (message) => {
        const answer = message && pick(message, id);
        const problem = message?.id === id ? message.problem : undefined;
        if (answer) resolve(answer);
        else if (problem?.status === 409) reject(new ApiError(409, problem));
        // HTTP's refusals say how long to wait, and whether the sign-in has really ended.
        else if (problem || !message) fallBack();
      };
      silence = setTimeout(() => {
        this.isReady.value = false;
        this.deadline ??= setTimeout(() => this.socket.reconnect(), DEAD_MS - SILENT_MS);
        fallBack();
      }, SILENT_MS);
      this.listeners.add(listener);
      this.send({ ...request, id });
    }).finally(() => {
      clearTimeout(silence);
      this.listeners.delete(listener);
    });
  }
}
