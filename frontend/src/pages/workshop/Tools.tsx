import { useId, useState } from "preact/hooks";
import { messageOf } from "../../api/errors";
import { TILINGS } from "../../game/tilings";
import { t } from "../../lib/words";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { Select } from "../../ui/Field";
import { Icon } from "../../ui/Icon";
import { Segmented } from "../../ui/Segmented";
import { attend, toast } from "../../ui/Toast";
import { type Mark, moveTo, PLAIN, type Sheet } from "./draft";
import { type Editor, readSheet } from "./editor";

const ERASER = "";
const COLOURS = ["red", "orange", "yellow", "green", "blue", "indigo", "violet", "pink", "grey"];

const brushName = (brush: string) => t(`workshop-brush-${brush || "eraser"}`);

export function Palette(props: { brush: string; onChange: (brush: string) => void }) {
  const name = useId();
  return (
    <fieldset class="palette" aria-label={t("workshop-brush")}>
      {[...COLOURS, PLAIN, ERASER].map((brush) => (
        <label key={brush} class="brush" data-colour={brush || "empty"} title={brushName(brush)}>
          <input
            type="radio"
            name={name}
            aria-label={brushName(brush)}
            checked={brush === props.brush}
            onChange={() => props.onChange(brush)}
          />
          {brush === ERASER && <Icon name="eraser" />}
        </label>
      ))}
    </fieldset>
  );
}

export type Tool = Mark | "line";

const TOOLS: Tool[] = ["mine", "open", "blank", "line", "locked"];

export const directionsOf = (sheet: Sheet) => [...new Set(sheet.lines.map((l) => l.direction))];

interface ToolsProps {
  sheet: Sheet;
  tool: Tool;
  direction: string;
  onTool: (tool: Tool) => void;
  onDirection: (direction: string) => void;
}

export function ClueTools({ sheet, tool, direction, onTool, onDirection }: ToolsProps) {
  const directions = directionsOf(sheet).map((value) => ({
    value,
    label: t(`workshop-direction-${value.split(" ")[0]}`),
  }));
  const tools = TOOLS.filter((each) => each !== "line" || directions.length).map((value) => ({
    value,
    label: t(`workshop-tool-${value}`),
  }));
  return (
    <div class="clue-tools">
      <Segmented label={t("workshop-tool")} options={tools} value={tool} onChange={onTool} />
      {tool === "line" && (
        <Segmented
          label={t("workshop-direction")}
          options={directions}
          value={direction}
          onChange={onDirection}
        />
      )}
      <p class="muted small">{t(`workshop-help-${tool}`)}</p>
    </div>
  );
}

const SIZES = ["small", "medium", "large"] as const;

/** The sheet's tiling and size. A change to either can be undone like any other. */
export function SheetButton({ editor }: { editor: Editor }) {
  const [isOpen, setOpen] = useState(false);
  const { sheet } = editor.draft.value;
  if (!sheet.tiling) return null;
  const change = (wish: Partial<Sheet>) =>
    attend(readSheet({ ...sheet, ...wish })).then(
      (next) => editor.change(moveTo(editor.draft.value, next)),
      (error) => toast(messageOf(error)),
    );
  return (
    <>
      <Button
        class="sheet-button"
        aria-haspopup="dialog"
        disabled={editor.design.value?.finishing}
        onClick={() => setOpen(true)}
      >
        {t("workshop-tiling")}
        <Icon name="down" />
      </Button>
      {isOpen && (
        <Dialog title={t("workshop-sheet")} onClose={() => setOpen(false)}>
          <Select
            label={t("workshop-tiling")}
            options={TILINGS}
            value={sheet.tiling}
            onChange={(tiling) => change({ tiling })}
          />
          <Segmented
            label={t("workshop-size")}
            options={SIZES.map((value) => ({ value, label: t(`workshop-size-${value}`) }))}
            value={sheet.size}
            onChange={(size) => change({ size })}
          />
          <Button kind="primary" onClick={() => setOpen(false)}>
            {t("workshop-done")}
          </Button>
        </Dialog>
      )}
    </>
  );
}
