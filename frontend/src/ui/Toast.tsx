import { signal } from "@preact/signals";

const SHOWN_MS = 3500;
const message = signal("");
let timer: ReturnType<typeof setTimeout> | undefined;

/** Show and announce a short message for a few seconds. */
export function toast(text: string) {
  message.value = text;
  clearTimeout(timer);
  timer = setTimeout(() => {
    message.value = "";
  }, SHOWN_MS);
}

export function Toast() {
  return <div role="status">{message.value && <p class="toast">{message.value}</p>}</div>;
}
