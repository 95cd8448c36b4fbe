/** An unranked game pauses by itself while no tab shows it. */
import { newKey } from "../../lib/storage";
import type { Session } from "../session";

/** Going from one tab to another, this is long enough to hear from the second. */
const OTHER_TAB_MS = 300;

interface News {
  tab: string;
  isShown: boolean;
  /** It has just opened the game, and asks who else has. */
  isNew?: boolean;
}

/** Returns the way to stop. */
export function pauseWhenHidden(session: Session) {
  const channel = new BroadcastChannel(`surefoot.table.${session.game.id}`);
  const [tab, isShownIn] = [newKey(), new Map<string, boolean>()];
  const tell = (news?: Partial<News>) =>
    channel.postMessage({ tab, isShown: !document.hidden, ...news });
  channel.onmessage = ({ data }: MessageEvent<News>) => {
    isShownIn.set(data.tab, data.isShown);
    if (data.isNew) tell();
  };

  const pauseIfUnseen = () => {
    const { status, ranked } = session.game;
    const isSeen = !document.hidden || [...isShownIn.values()].includes(true);
    if (isSeen || ranked || status !== "playing" || !session.isLive) return;
    // Without a connection the clock cannot be stopped, and the game goes on as it was.
    session.queue.setPaused(true, { isAutomatic: true }).catch(() => {});
  };
  let timer: ReturnType<typeof setTimeout> | undefined;
  const onChange = () => {
    tell();
    clearTimeout(timer);
    // A reload hides the page too, but runs no more timers.
    timer = setTimeout(pauseIfUnseen, isShownIn.size ? OTHER_TAB_MS : 0);
  };
  document.addEventListener("visibilitychange", onChange);
  tell({ isNew: true });

  return () => {
    document.removeEventListener("visibilitychange", onChange);
    clearTimeout(timer);
    tell({ isShown: false });
    channel.close();
  };
}
