/** One open draft: its history, its saving, and a worker's finishing of it. */

import { batch, computed, signal } from "@preact/signals";
import { api, unwrap, withDeadline } from "../../api/client";
import { canRetry, hasCode } from "../../api/errors";
import type { Schemas } from "../../api/types";
import { asPlayer } from "../../game/sync/dealer";
import { t } from "../../lib/words";
import { toast } from "../../ui/Toast";
import { designPath, readDesign } from "../gallery/designs";
import { boardOf, cellsWith, type Design, type Draft, draftOf, type Sheet } from "./draft";

const SAVE_AFTER_MS = 350;
const RETRY_AFTER_MS = 4000;
const POLL_MS = 600;

export const readSheet = (query: Partial<Pick<Sheet, "tiling" | "size" | "down" | "right">>) => {
  const { tiling, size, down, right } = query;
  const given = { tiling: tiling ?? undefined, size: size ?? undefined, down, right };
  return unwrap(api.GET("/api/v1/designs/sheet/", { params: { query: given } }));
};

/** Another tab may have deleted the draft. */
const ifThere = <T>(request: Promise<T>) =>
  request.catch((error) => (hasCode(error, "not_found") ? undefined : Promise.reject(error)));

const readIfThere = (id: string) =>
  ifThere(unwrap(api.GET("/api/v1/designs/{id}/", { ...designPath(id), ...withDeadline() })));

export class Editor {
  readonly draft;
  readonly title;
  /** As the server last told it. */
  readonly design;
  readonly board = computed(() => boardOf(this.draft.value));
  readonly past = signal<Draft[]>([]);
  readonly undone = signal<Draft[]>([]);
  readonly saveError = signal<unknown>(undefined);
  /** Counts the boards that a worker has delivered. */
  readonly finished = signal(0);
  private readonly saved;
  private saving: Promise<unknown> = Promise.resolve();
  private saveTimer?: ReturnType<typeof setTimeout>;
  private pollTimer?: ReturnType<typeof setTimeout>;
  private isClosed = false;
  /** A change that may or may not have reached the server. */
  private unanswered?: Schemas["DraftRequest"];

  constructor(draft: Draft, design?: Design) {
    this.draft = signal(draft);
    this.title = signal(design?.title ?? "");
    this.design = signal(design);
    this.saved = signal({ draft, title: this.title.value });
    this.pollSoon();
  }

  static async open(id?: string) {
    if (!id) return new Editor({ sheet: await readSheet({}), cells: {}, lines: [] });
    const [design, sheet] = await Promise.all([
      readDesign(id),
      unwrap(api.GET("/api/v1/designs/{id}/sheet/", designPath(id))),
    ]);
    return new Editor(draftFrom(design, sheet), design);
  }

  /** Whether the server's verdict is on the board as it now stands. */
  get isJudged() {
    return this.saved.value.draft === this.draft.value;
  }

  /** The server keeps no draft without a cell. */
  get hasUnsaved() {
    const isSaved = this.isJudged && this.saved.value.title === this.title.value;
    return !isSaved && this.board.value.shape.cells.length > 0;
  }

  /** `continues` joins it to the last change, so that one undo takes back a whole stroke. */
  change(draft: Draft, continues = false) {
    if (draft === this.draft.value) return;
    batch(() => {
      if (!continues) this.past.value = [...this.past.value, this.draft.value];
      this.undone.value = [];
      this.draft.value = draft;
    });
    this.saveSoon();
  }

  undo = () => this.step(this.past, this.undone);
  redo = () => this.step(this.undone, this.past);

  rename(title: string) {
    this.title.value = title;
    this.saveSoon();
  }

  /** The design, once every change so far has reached the server. */
  async save(): Promise<Design> {
    clearTimeout(this.saveTimer);
    await this.inTurn(() => this.send());
    if (!this.design.value) throw new Error("An empty draft cannot be saved.");
    return this.design.value;
  }

  /** A design that holds the board on screen: a copy, if another tab has changed or deleted it. */
  async onScreen(): Promise<Design> {
    const { id } = await this.save();
    await this.inTurn(async () => {
      const stored = await readIfThere(id);
      if (stored?.revision !== this.design.value?.revision) await this.send(true);
    });
    return this.save();
  }

  async finish(grade: Schemas["DesignGrade"]) {
    const { id, revision } = await this.onScreen();
    await this.inTurn(async () => {
      const request = { ...designPath(id), ...withDeadline(), body: { grade } };
      try {
        this.receive(await unwrap(api.POST("/api/v1/designs/{id}/finish/", request)));
      } catch (error) {
        // It may be only the answer that was lost.
        const stored = canRetry(error) && (await readIfThere(id));
        if (!stored || !(stored.finishing || stored.revision > revision)) throw error;
        this.receive(stored);
      }
    });
    this.pollSoon();
  }

  cancelFinishing = () =>
    this.inTurn(async () => {
      const id = this.design.value?.id;
      if (id) await unwrap(api.DELETE("/api/v1/designs/{id}/finish/", designPath(id)));
      await this.poll();
    });

  /** What is unsaved is still sent. */
  close() {
    this.isClosed = true;
    clearTimeout(this.pollTimer);
  }

  private step(from: Editor["past"], to: Editor["past"]) {
    const draft = from.value.at(-1);
    if (!draft || this.design.value?.finishing) return;
    batch(() => {
      to.value = [...to.value, this.draft.value];
      from.value = from.value.slice(0, -1);
      this.draft.value = draft;
    });
    this.saveSoon();
  }

  /** Requests go one at a time, so that no late answer overwrites a newer one. */
  private inTurn(request: () => Promise<void>) {
    const done = this.saving.then(request);
    this.saving = done.catch(() => {});
    return done;
  }

  private saveSoon(afterMs = SAVE_AFTER_MS) {
    clearTimeout(this.saveTimer);
    this.saveTimer = setTimeout(() => this.save().catch(() => {}), afterMs);
  }

  private async send(evenIfSaved = false) {
    if (!(this.hasUnsaved || this.unanswered || evenIfSaved)) return;
    const sent = { draft: this.draft.value, title: this.title.value };
    const body = {
      title: sent.title,
      board: this.board.value,
      locked: cellsWith(sent.draft, "locked"),
    };
    try {
      const design = await asPlayer(async () => {
        // If it did arrive, the draft's new revision would look like another tab's work.
        if (this.unanswered) this.design.value = await this.store(this.unanswered);
        return this.store(body);
      });
      batch(() => {
        this.design.value = design;
        this.saved.value = sent;
        this.saveError.value = undefined;
      });
    } catch (error) {
      this.saveError.value = error;
      if (canRetry(error) && !hasCode(error, "storage_full")) this.saveSoon(RETRY_AFTER_MS);
      throw error;
    }
  }

  private async store(body: Schemas["DraftRequest"]) {
    const last = this.design.value;
    if (last) {
      const changed = { ...body, revision: last.revision };
      const request = { ...designPath(last.id), ...withDeadline(), body: changed };
      this.unanswered = undefined;
      try {
        return await unwrap(api.PUT("/api/v1/designs/{id}/", request));
      } catch (error) {
        if (canRetry(error) && !hasCode(error, "storage_full")) this.unanswered = body;
        if (!hasCode(error, "stale_draft", "not_found")) throw error;
        toast(t("workshop-copied"));
      }
    }
    return unwrap(api.POST("/api/v1/designs/", { ...withDeadline(), body }));
  }

  private pollSoon() {
    clearTimeout(this.pollTimer);
    if (this.isClosed || !this.design.value?.finishing) return;
    // A poll that fails is followed by the next.
    const poll = () => this.inTurn(() => this.poll()).catch(() => {});
    this.pollTimer = setTimeout(() => poll().then(() => this.pollSoon()), POLL_MS);
  }

  private async poll() {
    const last = this.design.value;
    if (!last?.finishing) return;
    const request = { ...designPath(last.id), ...withDeadline() };
    const state = await ifThere(unwrap(api.GET("/api/v1/designs/{id}/finish/", request)));
    const design = state?.finishing ? { ...last, ...state } : await readIfThere(last.id);
    this.receive(design ?? { ...last, finishing: false, progress: null });
  }

  /** With a new revision comes the worker's board. */
  private receive(design: Design) {
    const last = this.design.value;
    batch(() => {
      this.design.value = design;
      if (design.revision === last?.revision) return;
      this.change(draftFrom(design, this.draft.value.sheet));
      this.saved.value = { draft: this.draft.value, title: design.title };
      this.finished.value++;
    });
  }
}

function draftFrom({ board, locked }: Design, sheet: Sheet): Draft {
  return board ? draftOf(board, locked ?? [], sheet) : { sheet, cells: {}, lines: [] };
}
