import type { Game } from "../api/types";

const LOOKS: Record<Game["status"], [label: string, tone: string]> = {
  ready: ["Not started", ""],
  playing: ["In play", "warning"],
  won: ["Won", "good"],
  lost: ["Lost", "bad"],
  abandoned: ["Given up", ""],
};

export function StatusBadge({ status }: { status: Game["status"] }) {
  const [label, tone] = LOOKS[status];
  return <span class={`badge ${tone}`}>{label}</span>;
}
