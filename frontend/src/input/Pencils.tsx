import { useLayoutEffect, useRef } from "preact/hooks";
import { cellOfKey, PENCILS, type Pencil } from "../board/model";
import { groupName } from "../board/names";
import { capitalise } from "../lib/format";
import { t } from "../lib/words";
import { Button } from "../ui/Button";
import { useShortcuts } from "./keys";
import { heldPencil, type Paper } from "./pencil";
import "./pencils.css";

function hold(pencil: Pencil | null) {
  heldPencil.value = pencil;
}

/** A tool that opens into the pencil colours, which then take the place of the other tools. */
export function Pencils({ paper }: { paper: Paper }) {
  const held = heldPencil.value;
  const marked = Object.keys(paper.pencilled.value).map(cellOfKey);
  const last = useRef<Pencil>(PENCILS[0]);
  if (held) last.current = held;
  useLayoutEffect(() => () => hold(null), []);
  useShortcuts({
    c: () => hold(PENCILS[held ? PENCILS.indexOf(held) + 1 : 0] ?? null),
    ...(held && { escape: () => hold(null) }),
  });

  const rubOut = () => {
    for (const cell of marked) paper.pencil(cell, null);
  };
  return (
    <>
      {held && (
        <fieldset class="pencils" aria-label={t("tools-pencil-colour")}>
          {PENCILS.map((pencil) => (
            <button
              key={pencil}
              type="button"
              class={`swatch pencil-${pencil}`}
              aria-label={capitalise(groupName(pencil))}
              aria-pressed={pencil === held}
              onClick={() => hold(pencil)}
            />
          ))}
          <Button kind="quiet" disabled={!marked.length} onClick={rubOut}>
            {t("tools-erase")}
          </Button>
        </fieldset>
      )}
      <Button
        key="toggle"
        kind="quiet"
        class="pencil-tool"
        icon={held ? "check" : "pencil"}
        onClick={() => hold(held ? null : last.current)}
      >
        {held ? t("tools-done") : t("tools-pencil")}
      </Button>
      <span class="visually-hidden" role="status">
        {held && capitalise(t("tools-held-pencil", { colour: groupName(held) }))}
      </span>
    </>
  );
}
