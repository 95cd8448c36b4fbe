import type { Game } from "../api/types";
import { t } from "../lib/words";

const TONES: Record<Game["status"], string> = {
  ready: "",
  playing: "warning",
  won: "good",
  lost: "bad",
  abandoned: "",
};

export function StatusBadge({ status }: { status: Game["status"] }) {
  return <span class={`badge ${TONES[status]}`}>{t(`status-${status}`)}</span>;
}
