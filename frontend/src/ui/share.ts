import { t } from "../lib/words";
import { toast } from "./Toast";

/** Hand text to a phone's share sheet, or copy it. */
export async function share(text: string, copied = t("common-copied")) {
  if ("share" in navigator && matchMedia("(pointer: coarse)").matches) {
    // Closing the sheet rejects the promise, and is no failure.
    return navigator.share({ text }).catch(() => {});
  }
  try {
    await navigator.clipboard.writeText(text);
    toast(copied);
  } catch {
    // Plain HTTP has no clipboard API.
    prompt(t("common-copy-this"), text);
  }
}
