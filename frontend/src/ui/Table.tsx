import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { messageOf } from "../api/errors";
import { t } from "../lib/words";
import { Button } from "./Button";
import { toast } from "./Toast";
import "./table.css";

export const NO_VALUE = "–";

export interface Column<Row> {
  title: string;
  cell: (row: Row) => ComponentChildren;
  /** Any of: `main` takes the spare width, `strong`, `extra` is left out on a phone. */
  class?: string;
}

interface Props<Row> {
  label: string;
  /** A false column is left out. */
  columns: (Column<Row> | false)[];
  rows: Row[];
  rowClass?: (row: Row) => string | undefined;
}

/** A link of class `table-link` makes its whole row clickable. */
export function Table<Row>({ label, rows, rowClass, ...props }: Props<Row>) {
  const columns = props.columns.filter((column) => column !== false);
  return (
    <div class="table-frame">
      <table class="data-table" aria-label={label}>
        <thead>
          <tr>
            {columns.map((column) => (
              <th key={column.title} scope="col" class={column.class}>
                {column.title}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row) => (
            <tr class={rowClass?.(row)}>
              {columns.map((column) => (
                <td key={column.title} class={column.class}>
                  {column.cell(row)}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

export function ShowMore({ more }: { more?: () => Promise<void> }) {
  const [busy, setBusy] = useState(false);
  if (!more) return null;
  const load = async () => {
    if (busy) return;
    setBusy(true);
    await more().catch((error) => toast(messageOf(error)));
    setBusy(false);
  };
  return (
    <Button class="show-more" icon="down" onClick={load}>
      {busy ? t("common-loading") : t("common-show-more")}
    </Button>
  );
}
