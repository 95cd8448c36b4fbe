import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { messageOf } from "../api/errors";
import { Button } from "./Button";
import { toast } from "./Toast";

/** Long enough for a browser that first asks where to save the file. */
const KEEP_MS = 60_000;

interface Props {
  filename: string;
  load: () => Promise<Blob>;
  children: ComponentChildren;
}

/** Unlike a plain link, it says why when the server refuses. */
export function Download({ filename, load, children }: Props) {
  const [busy, setBusy] = useState(false);
  const save = async () => {
    if (busy) return;
    setBusy(true);
    try {
      const href = URL.createObjectURL(await load());
      Object.assign(document.createElement("a"), { href, download: filename }).click();
      setTimeout(() => URL.revokeObjectURL(href), KEEP_MS);
    } catch (error) {
      toast(messageOf(error));
    }
    setBusy(false);
  };
  return (
    <Button icon="download" aria-busy={busy} onClick={save}>
      {children}
    </Button>
  );
}
