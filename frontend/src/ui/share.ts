import { toast } from "./Toast";

/** Hand text to a phone's share sheet, or copy it. */
export async function share(text: string, copied = "Copied to the clipboard.") {
  if ("share" in navigator && matchMedia("(pointer: coarse)").matches) {
    // Closing the sheet rejects the promise, and is no failure.
    return navigator.share({ text }).catch(() => {});
  }
  try {
    await navigator.clipboard.writeText(text);
    toast(copied);
  } catch {
    // Plain HTTP has no clipboard API.
    prompt("Copy this:", text);
  }
}
