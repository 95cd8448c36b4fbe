import { useState } from "preact/hooks";
import type { Review } from "../../coach/useReview";
import { formatClock, formatTime } from "../../lib/format";
import { t } from "../../lib/words";
import type { Resource } from "../../state/useResource";
import { Button } from "../../ui/Button";
import { Failure, Loading } from "../../ui/States";
import type { Moment } from "./moments";
import type { Reel } from "./reel";
import "./review.css";

const LISTED_AT_FIRST = 5;
const USES = ["proved_ms", "guessing_ms", "marking_ms", "wasted_ms", "unknown_ms"] as const;

interface Showing {
  /** Shows the position before a move. */
  onShow: (index: number) => void;
}

interface ListProps extends Showing {
  label: string;
  items: { index: number; kind: string; title: string }[];
  reel: Reel;
}

function MomentList({ label, items, reel, onShow }: ListProps) {
  const [isWhole, setWhole] = useState(false);
  if (!items.length) return null;
  const shown = isWhole ? items : items.slice(0, LISTED_AT_FIRST);
  return (
    <>
      <ul class="game-moments" aria-label={label}>
        {shown.map(({ index, kind, title }) => (
          <li key={index}>
            <button type="button" onClick={() => onShow(index)}>
              <i class="game-mark" data-kind={kind} />
              <span>{title}</span>
              <span class="muted numeric">{formatClock(reel.clockAt(reel.spotOf(index)))}</span>
            </button>
          </li>
        ))}
      </ul>
      {shown.length < items.length && (
        <Button kind="quiet" icon="down" onClick={() => setWhole(true)}>
          {t("replay-show-all", { count: items.length })}
        </Button>
      )}
    </>
  );
}

function TimeSpent({ time, ...list }: Showing & { time: Review["time"]; reel: Reel }) {
  const uses = USES.filter((use) => time[use] > 0);
  if (!uses.length) return null;
  const pauses = time.pauses.map(({ index, ms, title }) => ({
    index,
    kind: "pause",
    title: t(title ? "replay-pause-for" : "replay-pause", {
      time: formatTime(ms),
      title: title ?? "",
    }),
  }));
  return (
    <>
      <h3>{t("replay-time-spent")}</h3>
      <div class="game-bar">
        {uses.map((use) => (
          <i key={use} data-use={use} style={{ flexGrow: time[use] }} />
        ))}
      </div>
      <dl class="game-uses small">
        {uses.map((use) => (
          <div key={use} data-use={use}>
            <dt>{t(`replay-use-${use.replace("_ms", "")}`)}</dt>
            <dd class="numeric">{formatTime(time[use])}</dd>
          </div>
        ))}
      </dl>
      <MomentList label={t("replay-pauses")} items={pauses} {...list} />
    </>
  );
}

interface ReviewProps extends Showing {
  reviewing: Resource<Review>;
  moments: Moment[];
  reel: Reel;
}

export function ReviewCard({ reviewing: { data, error, reload }, moments, ...list }: ReviewProps) {
  return (
    <section class="card stack game-review" aria-label={t("replay-review")}>
      <h2>{t("replay-review")}</h2>
      {data ? (
        <>
          <p>{data.summary}</p>
          <MomentList label={t("replay-use-guessing")} items={moments} {...list} />
          <TimeSpent time={data.time} {...list} />
        </>
      ) : error ? (
        <Failure error={error} title={t("replay-review-failed")} onRetry={reload} />
      ) : (
        <Loading label={t("replay-reviewing")} />
      )}
    </section>
  );
}
