import { signal } from "@preact/signals";
import { type ComponentChildren, createPortal } from "preact";
import { DEADLINE_MS } from "../api/client";
import { ApiError } from "../api/errors";
import { LATE_AFTER_MS } from "../api/retry";
import { t } from "../lib/words";

const SHOWN_MS = 3500;
const message = signal("");
const lateRequests = signal(0);
let timer: ReturnType<typeof setTimeout> | undefined;

/** Show and announce a short message for a few seconds. */
export function toast(text: string) {
  message.value = text;
  clearTimeout(timer);
  timer = setTimeout(() => {
    message.value = "";
  }, SHOWN_MS);
}

/** Take these messages back, if one is on show and has stopped being true. */
export function withdraw(...texts: string[]) {
  if (texts.includes(message.peek())) message.value = "";
}

/** Wait for what a button asked of the server: say so while it is late, and give up in the end. */
export async function attend<T>(request: Promise<T>): Promise<T> {
  let isLate = false;
  const late = setTimeout(() => {
    isLate = true;
    lateRequests.value++;
  }, LATE_AFTER_MS);
  const deadline = new Promise<never>((_, fail) => setTimeout(fail, DEADLINE_MS, new ApiError(0)));
  try {
    return await Promise.race([request, deadline]);
  } finally {
    clearTimeout(late);
    if (isLate) lateRequests.value--;
  }
}

/** Where a page keeps room for notices. Without one, they float over it. */
export const noticeArea = signal<HTMLElement | null>(null);

export function Notice({ children }: { children: ComponentChildren }) {
  const notice = <div role="status">{children}</div>;
  return noticeArea.value ? createPortal(notice, noticeArea.value) : notice;
}

export function Toast() {
  const words = lateRequests.value ? t("common-waiting") : message.value;
  return <Notice>{words && <p class="toast">{words}</p>}</Notice>;
}
