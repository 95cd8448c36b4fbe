import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { isPlaying } from "../game/sync/ongoing";
import { useSize } from "../lib/dom";
import { deviceStore } from "../lib/storage";
import { t } from "../lib/words";
import { site } from "../state/site";
import { IconButton } from "../ui/Button";

const CLOSED = "closedNotice";

/** The operator's notice. It takes its room from the page, so it never comes or goes in a game. */
export function SiteNotice() {
  const [closed, setClosed] = useState(() => deviceStore.read<string>(CLOSED));
  const shown = useRef(site.value?.notice);
  if (!isPlaying.value) shown.current = site.value?.notice;
  const notice = shown.current;

  const room = useRef<HTMLDivElement>(null);
  const height = useSize(room)?.height ?? 0;
  useLayoutEffect(() => {
    document.documentElement.style.setProperty("--notice", `${height}px`);
  }, [height]);

  const close = (text?: string) => {
    deviceStore.write(CLOSED, text);
    setClosed(text);
  };
  // The same words may be put up again another day.
  useLayoutEffect(() => {
    if (notice === null) close();
  }, [notice]);

  return (
    <div ref={room} aria-live="polite">
      {notice && notice !== closed && (
        <aside class="site-notice">
          <p>{notice}</p>
          <IconButton icon="close" label={t("common-close")} onClick={() => close(notice)} />
        </aside>
      )}
    </div>
  );
}
