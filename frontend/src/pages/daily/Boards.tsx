import { useState } from "preact/hooks";
import { useLocation } from "preact-iso/router";
import { hrefOf } from "../../game/address";
import { formatClock, formatRate, formatTime, gradeName, levelName } from "../../lib/format";
import { leaderboardLink } from "../../lib/links";
import { t } from "../../lib/words";
import { boardName, hasSpeed, variants } from "../../state/variants";
import { LinkButton } from "../../ui/Button";
import { Confirm } from "../../ui/Dialog";
import { Icon } from "../../ui/Icon";
import { addressDate, type Daily, type Day, placeOf, sizeOf } from "./summary";

const STATES = {
  not_played: { icon: "grid", action: "common-play", outcome: "" },
  in_play: { icon: "clock", action: "daily-resume", outcome: "" },
  lost: { icon: "close", action: "daily-retry", outcome: "daily-outcome-lost" },
  won: { icon: "check", action: "daily-watch", outcome: "daily-outcome-won" },
} as const;

function Standing({ daily }: { daily: Daily }) {
  const { status, time_ms, bbbv_per_s, unranked_reason } = daily.standing;
  if (status === "in_play")
    return unranked_reason ? t("daily-playing-unranked") : t("status-playing");
  if (status === "lost") return t("daily-retries");
  if (time_ms === null || bbbv_per_s === null) {
    const size = sizeOf(daily);
    return daily.par_ms ? `${size} · ${t("daily-par", { time: formatClock(daily.par_ms) })}` : size;
  }
  return (
    <>
      {formatTime(time_ms)} ·{" "}
      {hasSpeed(daily) && (
        <span class="wide-only">
          {formatRate(bbbv_per_s)} {t("stats-speed")} ·{" "}
        </span>
      )}
      {unranked_reason === "held" ? t("daily-held") : (placeOf(daily) ?? t("daily-unranked"))}
    </>
  );
}

function Action({ daily, day }: { daily: Daily; day: Day }) {
  const { route } = useLocation();
  const [isAsking, setAsking] = useState(false);
  const { status, game } = daily.standing;
  const { action } = STATES[status];
  const name = boardName(daily.variant, daily.level);
  const board = { variant: daily.variant, level: daily.level, daily: addressDate(day) };
  const href =
    status === "won"
      ? `/games/${game}`
      : hrefOf({ ...board, retry: status === "lost" || undefined });
  const ask = (event: Event) => {
    // The router follows any click that reaches it.
    event.stopPropagation();
    event.preventDefault();
    setAsking(true);
  };
  return (
    <>
      <LinkButton
        class="daily-action"
        href={href}
        aria-label={t("daily-action", { action: t(action), board: name })}
        onClick={status === "lost" && !day.closed ? ask : undefined}
      >
        {t(action)}
      </LinkButton>
      {isAsking && (
        <Confirm
          title={t("daily-retry-ask", { board: name })}
          action={t("daily-play-unranked")}
          onConfirm={() => route(href)}
          onClose={() => setAsking(false)}
        >
          {t("daily-retry-about")}
        </Confirm>
      )}
    </>
  );
}

function BoardRow({ daily, day }: { daily: Daily; day: Day }) {
  const { status } = daily.standing;
  const { icon, outcome } = STATES[status];
  const name = boardName(daily.variant, daily.level);
  return (
    <li class="daily-board" data-status={status}>
      <span class="daily-mark">
        <Icon name={icon} />
      </span>
      <div class="daily-about">
        <h3>
          {levelName(daily.level)}{" "}
          {daily.grade && <span class="badge wide-only">{gradeName(daily.grade)}</span>}
          {outcome && <span class="visually-hidden">({t(outcome)})</span>}
        </h3>
        <p class="muted small numeric">
          <Standing daily={daily} />
        </p>
      </div>
      <LinkButton
        kind="quiet"
        icon="trophy"
        class="daily-ranking numeric"
        href={leaderboardLink(daily, { daily: addressDate(day) })}
        aria-label={t("daily-ranking-of", { board: name, count: daily.total })}
        title={t("daily-ranking", { count: daily.total })}
      >
        <span>{daily.total}</span>
      </LinkButton>
      <Action daily={daily} day={day} />
    </li>
  );
}

export function Boards({ day }: { day: Day }) {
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
              <BoardRow key={daily.level} daily={daily} day={day} />
            ))}
          </ul>
        </section>
      ))}
    </div>
  );
}
