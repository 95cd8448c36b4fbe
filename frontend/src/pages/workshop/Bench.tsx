/** The editor on the page: the board, the tools of its present stage, and how the draft stands. */

import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { keyName } from "../../board/keys";
import type { Cell } from "../../board/model";
import { t } from "../../lib/words";
import { IconButton } from "../../ui/Button";
import { Segmented } from "../../ui/Segmented";
import { cellsWith, type Draft, paint, toggleLine, toggleMark } from "./draft";
import { Easel, type Touch } from "./Easel";
import type { Editor } from "./editor";
import { Outcome } from "./Outcome";
import { ProofSteps } from "./ProofSteps";
import { type ProofStep, proofScene, puzzleScene, sheetScene } from "./scenes";
import { ClueTools, directionsOf, Palette, SheetButton, type Tool } from "./Tools";

const STAGES = ["picture", "clues"] as const;

/** Undo and redo by key, and a warning before the page is closed on an unsaved change. */
function useWindowEvents(editor: Editor) {
  useEffect(() => {
    const listening = new AbortController();
    const onKey = (event: KeyboardEvent) => {
      const key = event.ctrlKey || event.metaKey ? keyName(event) : "";
      if (!["z", "y"].includes(key) || document.querySelector("dialog[open]")) return;
      // The title has an undo of its own.
      if (event.target instanceof HTMLInputElement && event.target.type === "text") return;
      event.preventDefault();
      if (key === "y" || event.shiftKey) editor.redo();
      else editor.undo();
    };
    const onLeave = (event: Event) => editor.hasUnsaved && event.preventDefault();
    addEventListener("keydown", onKey, { signal: listening.signal });
    addEventListener("beforeunload", onLeave, { signal: listening.signal });
    return () => {
      listening.abort();
      editor.close();
    };
  }, [editor]);
}

export function Bench({ editor }: { editor: Editor }) {
  const [draft, board, design] = [editor.draft.value, editor.board.value, editor.design.value];
  const [stage, setStage] = useState<"picture" | "clues">("picture");
  const [brush, setBrush] = useState("green");
  const [tool, setTool] = useState<Tool>("mine");
  const [wantedDirection, setDirection] = useState("row");
  const [proof, setProof] = useState<{ of: Draft; steps: ProofStep[]; index: number }>();
  useWindowEvents(editor);
  useLayoutEffect(() => {
    if (cellsWith(draft, "mine").length) setStage("clues");
  }, [editor.finished.value]);

  const directions = directionsOf(draft.sheet);
  const direction = directions.includes(wantedDirection) ? wantedDirection : (directions[0] ?? "");
  const shown = proof?.of === draft && design?.board && { ...proof, board: design.board };
  const isDrawing = !shown && (stage === "picture" || !board.shape.cells.length);
  const stuck = editor.isJudged ? design?.verdict?.stuck : undefined;
  const editing = () => (isDrawing ? sheetScene(draft) : puzzleScene(draft, board, stuck));

  const onCell = (cell: Cell, { secondary, continues }: Touch) => {
    if (shown || design?.finishing) return false;
    const before = editor.draft.value;
    if (isDrawing)
      editor.change(paint(before, cell, (!secondary && brush) || undefined), continues);
    else if (tool === "line") editor.change(toggleLine(before, cell, direction));
    else editor.change(toggleMark(before, cell, tool));
    // An empty board is drawn on at either stage, and the first cell must not end that.
    if (isDrawing) setStage("picture");
    return editor.draft.value !== before;
  };

  return (
    <div class="bench">
      <div class="bench-bar">
        <Segmented
          label={t("workshop-stage")}
          options={STAGES.map((value) => ({ value, label: t(`workshop-stage-${value}`) }))}
          value={isDrawing ? "picture" : "clues"}
          onChange={(value) => {
            setStage(value);
            setProof(undefined);
          }}
        />
        <SheetButton editor={editor} />
        <IconButton
          icon="undo"
          label={t("workshop-undo")}
          disabled={!editor.past.value.length || design?.finishing}
          onClick={editor.undo}
        />
        <IconButton
          icon="redo"
          label={t("workshop-redo")}
          disabled={!editor.undone.value.length || design?.finishing}
          onClick={editor.redo}
        />
      </div>
      <Easel
        scene={shown ? proofScene(shown.board, shown.steps, shown.index) : editing()}
        {...{ isDrawing, onCell }}
      />
      {isDrawing && <Palette brush={brush} onChange={setBrush} />}
      {!isDrawing && !shown && (
        <ClueTools
          sheet={draft.sheet}
          {...{ tool, direction }}
          onTool={setTool}
          onDirection={setDirection}
        />
      )}
      <div class="card bench-outcome">
        {shown ? (
          <ProofSteps
            steps={shown.steps}
            index={shown.index}
            isSolvable={Boolean(design?.verdict?.solvable)}
            onIndex={(index) => setProof({ ...shown, index })}
            onClose={() => setProof(undefined)}
          />
        ) : (
          <Outcome editor={editor} onProof={(steps) => setProof({ of: draft, steps, index: 0 })} />
        )}
      </div>
    </div>
  );
}
