import { useId, useState } from "preact/hooks";
import { messageOf } from "../../api/errors";
import { TILINGS } from "../../game/tilings";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { Select } from "../../ui/Field";
import { Icon } from "../../ui/Icon";
import { Segmented } from "../../ui/Segmented";
import { attend, toast } from "../../ui/Toast";
import { type Mark, moveTo, OWN, PLAIN, type Sheet } from "./draft";
import { type Editor, readSheet } from "./editor";

export const ERASER = "";
const BRUSHES = {
  red: "Red",
  orange: "Orange",
  yellow: "Yellow",
  green: "Green",
  blue: "Blue",
  indigo: "Indigo",
  violet: "Violet",
  pink: "Pink",
  grey: "Grey",
  [PLAIN]: "No colour",
  [ERASER]: "Eraser",
};

export function Palette(props: { brush: string; onChange: (brush: string) => void }) {
  const name = useId();
  return (
    <fieldset class="palette" aria-label="Brush">
      {Object.entries(BRUSHES).map(([brush, label]) => (
        <label key={brush} class="brush" data-colour={brush || "empty"} title={label}>
          <input
            type="radio"
            name={name}
            aria-label={label}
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

const TOOLS: { value: Tool; label: string; help: string }[] = [
  { value: "mine", label: "Mine", help: "Press a cell to lay a mine, or to lift it." },
  { value: "open", label: "Open", help: "An open cell is on show from the start." },
  { value: "blank", label: "Blank", help: "A blank is safe, and shows no number." },
  { value: "line", label: "Line", help: "" },
  { value: "locked", label: "Lock", help: "“Finish it for me” keeps the cells framed in blue." },
];
const DIRECTIONS: Record<string, string> = {
  row: "Rows",
  column: "Columns",
  "falling diagonal": "Falling",
  "rising diagonal": "Rising",
  [OWN]: "The file’s",
};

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
    label: DIRECTIONS[value] ?? value,
  }));
  const tools = TOOLS.filter(({ value }) => value !== "line" || directions.length);
  return (
    <div class="clue-tools">
      <Segmented label="Tool" options={tools} value={tool} onChange={onTool} />
      {tool === "line" ? (
        <Segmented
          label="Press a cell to switch the total of its line"
          options={directions}
          value={direction}
          onChange={onDirection}
        />
      ) : (
        <p class="muted small">{TOOLS.find(({ value }) => value === tool)?.help}</p>
      )}
    </div>
  );
}

const SIZES = [
  { value: "small", label: "Small" },
  { value: "medium", label: "Medium" },
  { value: "large", label: "Large" },
] as const;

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
        Tiling
        <Icon name="down" />
      </Button>
      {isOpen && (
        <Dialog title="Tiling and size" onClose={() => setOpen(false)}>
          <Select
            label="Tiling"
            options={TILINGS}
            value={sheet.tiling}
            onChange={(tiling) => change({ tiling })}
          />
          <Segmented
            label="Size"
            options={SIZES}
            value={sheet.size}
            onChange={(size) => change({ size })}
          />
          <Button kind="primary" onClick={() => setOpen(false)}>
            Done
          </Button>
        </Dialog>
      )}
    </>
  );
}
