import { ApiError } from "../../api/errors";
import { type Patience, withRetries } from "../../api/retry";
import type { Schemas, Variant } from "../../api/types";
import { untilShown } from "../../lib/dom";
import { askToKeepStorage, deviceStore } from "../../lib/storage";
import { type Address, hrefOf } from "../address";
import { tookTime } from "../result";
import { neighboursOn } from "../rules/play";
import { type Notes, Session } from "../session";
import { asPlayer, type Dealer } from "../sync/dealer";
import { MoveQueue } from "../sync/queue";
import { carriedOn, gameOf, newPractice, type Practice, practiceReferee } from "./referee";
import { addBoards, fetchBoards, takeBoard, topUp } from "./stock";

/** The stock has no board of the kind, and the server cannot be reached for more. */
export class OutOfStock extends Error {}

async function provedBoard(address: Address, patience: Patience) {
  const stocked = takeBoard(address);
  if (stocked) return stocked;
  const fetchOrGiveUp = (timeout: AbortSignal) =>
    asPlayer(() => fetchBoards(address, timeout)).catch((error) => {
      const willHaveOne = error instanceof ApiError && error.code === "pool_empty";
      throw willHaveOne ? error : new OutOfStock();
    });
  const [board, ...rest] = await withRetries(fetchOrGiveUp, patience);
  addBoards(address, rest);
  return board;
}

/** Deals from the stock. Each kind of board keeps its last game and its best time on the device. */
export class PracticeDealer implements Dealer {
  private readonly key;
  /** Also in memory, for a browser that stores nothing. */
  private current: Practice | undefined;

  constructor(
    private readonly address: Address,
    private readonly variant: Variant,
    private readonly level: Schemas["Level"],
  ) {
    this.key = (part: string) => `practice.${part}.${hrefOf(address)}`;
  }

  get bestMs() {
    return deviceStore.read<number>(this.key("best"));
  }

  get wasHelped() {
    return Boolean(this.current?.wasHelped);
  }

  async resume() {
    const practice = this.load();
    if (!practice || practice.game.result) return undefined;
    return this.seat(practice, deviceStore.read<Notes>(this.key("notes")));
  }

  async deal(patience: Patience) {
    const board = this.variant.guaranteed ? await provedBoard(this.address, patience) : undefined;
    await untilShown();
    const practice = newPractice(this.variant, this.level, board);
    this.save(practice);
    return this.seat(practice);
  }

  stockUp() {
    topUp(this.address);
  }

  giveUp() {
    this.save(undefined);
  }

  carryOn() {
    if (this.current) this.save(carriedOn(this.current));
  }

  private load() {
    return deviceStore.read<Practice>(this.key("game")) ?? this.current;
  }

  private save(practice: Practice | undefined) {
    this.current = practice;
    deviceStore.write(this.key("game"), practice);
    const result = practice?.game.status === "won" && !practice.wasHelped && practice.game.result;
    if (result && tookTime(result) && result.time_ms < (this.bestMs ?? Number.POSITIVE_INFINITY)) {
      deviceStore.write(this.key("best"), result.time_ms);
      askToKeepStorage();
    }
  }

  private seat(practice: Practice, notes?: Notes) {
    let own = practice;
    const load = () => {
      const stored = this.load();
      // Another tab may have dealt a new game since.
      return stored?.game.id === own.game.id ? stored : own;
    };
    const save = (next: Practice) => {
      own = next;
      this.save(next);
    };
    const shape = practice.dealt?.shape;
    const referee = practiceReferee(this.variant, load, save);
    const queue = new MoveQueue(
      gameOf(practice),
      referee,
      neighboursOn(practice.game.board, shape),
    );
    const session = new Session(queue, this.variant, { shape, notes, isPractice: true });
    session.notes.subscribe((value) => deviceStore.write(this.key("notes"), value));
    return session;
  }
}
