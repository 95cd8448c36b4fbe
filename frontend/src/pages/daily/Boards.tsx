import type { Variant } from "../../api/types";
import { capitalise, formatRate, formatTime, plural } from "../../lib/format";
import { leaderboardLink, playLink } from "../../lib/links";
import { boardName, opensCells, variants } from "../../state/variants";
import { LinkButton } from "../../ui/Button";
import { Icon } from "../../ui/Icon";
import { type Daily, type Day, placeOf } from "./summary";

const STATES = {
  not_played: { icon: "grid", action: "Play", kind: "primary", outcome: "" },
  in_play: { icon: "clock", action: "Resume", kind: "primary", outcome: "" },
  lost: { icon: "close", action: "Retry", kind: "plain", outcome: "not won" },
  won: { icon: "check", action: "Watch", kind: "plain", outcome: "won" },
} as const;

function Standing({ daily, variant }: { daily: Daily; variant: Variant }) {
  const { status, time_ms, bbbv_per_s, unranked_reason } = daily.standing;
  if (status === "in_play") return "In play";
  if (status === "lost") return "Retries are unranked";
  if (time_ms === null || bbbv_per_s === null) {
    const level = variant.levels.find(({ name }) => name === daily.level);
    return level && `${level.rows} × ${level.cols} · ${plural(level.mines, "mine")}`;
  }
  return (
    <>
      {formatTime(time_ms)} ·{" "}
      {opensCells(variant) && <span class="wide-only">{formatRate(bbbv_per_s)} 3BV/s · </span>}
      {unranked_reason === "held" ? "held for review" : (placeOf(daily) ?? "unranked")}
    </>
  );
}

function BoardRow({ daily, variant, date }: { daily: Daily; variant: Variant; date: string }) {
  const { status, game } = daily.standing;
  const { icon, action, kind, outcome } = STATES[status];
  const name = boardName(daily.variant, daily.level);
  return (
    <li class="daily-board" data-status={status}>
      <span class="daily-mark">
        <Icon name={icon} />
      </span>
      <div class="daily-about">
        <h3>
          {capitalise(daily.level)}{" "}
          {daily.grade && <span class="badge wide-only">{capitalise(daily.grade)}</span>}
          {outcome && <span class="visually-hidden">({outcome})</span>}
        </h3>
        <p class="muted small numeric">
          <Standing daily={daily} variant={variant} />
        </p>
      </div>
      <LinkButton
        kind="quiet"
        icon="trophy"
        class="daily-ranking numeric"
        href={leaderboardLink(daily, { daily: date })}
        aria-label={`${name} ranking: ${plural(daily.total, "player")}`}
        title={`Ranking: ${plural(daily.total, "player")}`}
      >
        <span>{daily.total}</span>
      </LinkButton>
      <LinkButton
        kind={kind}
        class="daily-action"
        href={status === "won" ? `/games/${game}` : playLink(daily, { daily: date })}
        aria-label={`${action} ${name}`}
      >
        {action}
      </LinkButton>
    </li>
  );
}

export function Boards({ day }: { day: Day }) {
  const date = day.date === day.today ? "today" : day.date;
  const groups = variants.value
    .map((variant) => ({
      variant,
      dailies: day.dailies.filter((daily) => daily.variant === variant.name),
    }))
    .filter(({ dailies }) => dailies.length);
  return (
    <div class="stack daily-boards">
      {groups.map(({ variant, dailies }) => (
        <section key={variant.name} class="card">
          <h2>{variant.title}</h2>
          <p class="muted small">{variant.summary}</p>
          <ul>
            {dailies.map((daily) => (
              <BoardRow key={daily.level} daily={daily} variant={variant} date={date} />
            ))}
          </ul>
        </section>
      ))}
    </div>
  );
}
