import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { api } from "../../api/client";
import { type Design, type DesignBoard, paint, type Sheet } from "./draft";
import { Editor } from "./editor";

vi.mock("../../game/sync/dealer", () => ({ asPlayer: (request: () => unknown) => request() }));
vi.mock("../../state/player", () => ({}));
vi.mock("../../ui/Toast", () => ({ toast: () => {} }));

const at = (col: number) => ({ row: 0, col });
const cells = [0, 1, 2].map((col) => ({ ...at(col), outline: [], neighbours: [] }));
const sheet: Sheet = { tiling: "squares", size: "small", down: 0, right: 0, cells, lines: [] };

interface Call {
  params?: { path: { id: string } };
  body: { board: DesignBoard; revision?: number };
}

let stored: Record<string, Design>;
/** The server acts on the next request of this method, and its answer never arrives. */
let losing: string | undefined;

function serve(method: string, route: string, { params, body }: Call): [number, unknown] {
  const id = params?.path.id ?? `draft ${Object.keys(stored).length + 1}`;
  if (!params) stored[id] = { id, title: "", revision: 1, board: body.board } as Design;
  const design = stored[id];
  if (!design) return [404, { code: "not_found" }];
  if (method === "POST" && route.endsWith("finish/")) design.finishing = true;
  if (method === "PUT" && `${body.board.layout}` !== `${design.board?.layout}`) {
    if (body.revision !== design.revision) return [409, { code: "stale_draft" }];
    Object.assign(design, { board: body.board, revision: design.revision + 1 });
  }
  return [200, structuredClone(design)];
}

beforeEach(() => {
  vi.useFakeTimers();
  stored = {};
  for (const method of ["GET", "POST", "PUT"] as const) {
    vi.spyOn(api, method).mockImplementation((async (route: string, call: Call) => {
      const [status, body] = serve(method, route, call);
      if (losing !== method) {
        return { data: body, error: body, response: new Response(null, { status }) };
      }
      losing = undefined;
      throw new TypeError();
    }) as never);
  }
});

afterEach(() => {
  vi.useRealTimers();
});

const layouts = () => Object.values(stored).map(({ board }) => `${board?.layout}`);
const wait = () => vi.advanceTimersByTimeAsync(10_000);

function draw(editor: Editor, col: number) {
  editor.change(paint(editor.draft.value, at(col), "red"));
  return editor.save();
}

async function begun() {
  const editor = new Editor({ sheet, cells: {}, lines: [] });
  await draw(editor, 0);
  return editor;
}

test("a save whose answer is lost makes no copy, though the author draws on", async () => {
  const editor = await begun();
  losing = "PUT";
  await expect(draw(editor, 1)).rejects.toThrow();
  await draw(editor, 2);
  expect(layouts()).toEqual(["..."]);
});

test("a second tab loses nobody's drawing", async () => {
  const first = await begun();
  await draw(new Editor(first.draft.value, first.design.value), 2);
  await draw(first, 1);
  expect(layouts()).toEqual([".#.", ".."]);
});

test("a tab that is behind plays and publishes the board that it shows", async () => {
  const first = await begun();
  await draw(new Editor(first.draft.value, first.design.value), 2);
  expect((await first.onScreen()).board?.layout).toEqual(["."]);
  expect(layouts()).toEqual([".#.", "."]);
});

test("a finish whose answer is lost still arrives, and can be undone", async () => {
  const editor = await begun();
  losing = "POST";
  await editor.finish("easy");
  const board = { ...editor.board.value, layout: ["*"] };
  Object.assign(stored["draft 1"] ?? {}, { board, finishing: false, revision: 2 });
  await wait();
  expect(editor.board.value.layout).toEqual(["*"]);
  editor.undo();
  await wait();
  expect(layouts()).toEqual(["."]);
});

test("a draft that another tab deletes while it is being finished can be drawn on", async () => {
  const editor = await begun();
  await editor.finish("easy");
  stored = {};
  await wait();
  expect(editor.design.value?.finishing).toBe(false);
  await draw(editor, 1);
  expect(layouts()).toEqual([".."]);
});
