import { useRef, useState } from "preact/hooks";
import { formatDate } from "../../lib/days";
import { useSize } from "../../lib/dom";
import { formatClock, formatRate, formatTime } from "../../lib/format";
import { rich, t } from "../../lib/words";
import { type Measure, type Point, seriesOf, ticksFor } from "./series";

export const INSET = { top: 10, right: 8, bottom: 26, left: 44 };

export const gridLines = (
  ticks: number[],
  y: (value: number) => number,
  width: number,
  label: (value: number) => string,
) =>
  ticks.map((tick) => (
    <g key={tick} transform={`translate(0 ${y(tick)})`}>
      <line x1={INSET.left} x2={width} />
      <text x={INSET.left - 10} dy="0.35em" text-anchor="end">
        {label(tick)}
      </text>
    </g>
  ));

export function Chart({ points, measure }: { points: Point[]; measure: Measure }) {
  const frame = useRef<HTMLDivElement>(null);
  const { width = 0, height = 0 } = useSize(frame) ?? {};
  const last = points.length - 1;
  const [picked, setPicked] = useState(last);
  const [format, formatTick] =
    measure === "time" ? [formatTime, formatClock] : [formatRate, formatRate];

  const series = seriesOf(points, measure);
  const ticks = ticksFor(series.flatMap(Object.values), measure);
  const [low = 0, high = 1] = [ticks[0], ticks.at(-1)];
  const [across, down] = [width - INSET.left - INSET.right, height - INSET.top - INSET.bottom];
  const x = (index: number) => INSET.left + (across * index) / last;
  const y = (value: number) => INSET.top + (down * (high - value)) / (high - low);

  const pick = ({ clientX, currentTarget }: PointerEvent & { currentTarget: Element }) => {
    const share = (clientX - currentTarget.getBoundingClientRect().x - INSET.left) / across;
    setPicked(Math.max(0, Math.min(last, Math.round(share * last))));
  };
  const dateOf = (index: number) => formatDate(points[index]?.won_at ?? "");
  const textOf = (index: number, line: "mean" | "best") => format(series[index]?.[line] ?? 0);
  const wins = points.reduce((sum, point) => sum + point.wins, 0);
  const run = points[picked]?.wins ?? 1;
  const summary = t("profile-chart", {
    measure: t(measure === "time" ? "stats-time" : "stats-speed"),
    count: wins,
    first: textOf(0, "mean"),
    last: textOf(last, "mean"),
    best: textOf(last, "best"),
  });

  return (
    <figure class="profile-chart">
      <div ref={frame}>
        {width > 0 && (
          <svg
            role="img"
            aria-label={summary}
            onPointerDown={pick}
            onPointerMove={pick}
            onMouseLeave={() => setPicked(last)}
          >
            {gridLines(ticks, y, width, formatTick)}
            <text x={INSET.left} y={height - 4}>
              {dateOf(0)}
            </text>
            <text x={width} y={height - 4} text-anchor="end">
              {dateOf(last)}
            </text>
            <path
              class="best"
              d={series.map(({ best }, i) => `${i ? `H${x(i)}V` : `M${x(i)} `}${y(best)}`).join("")}
            />
            <polyline points={series.map(({ mean }, i) => `${x(i)},${y(mean)}`).join(" ")} />
            {series.map(({ mean }, i) => (
              <circle cx={x(i)} cy={y(mean)} r={i === picked ? 5 : 2.5} />
            ))}
          </svg>
        )}
      </div>
      <figcaption class="muted small numeric">
        <span class="mean">
          {rich(run > 1 ? "profile-chart-mean" : "profile-chart-win", {
            count: run,
            date: dateOf(picked),
            value: textOf(picked, "mean"),
          })}
        </span>
        <span class="best">{rich("profile-chart-best", { value: textOf(picked, "best") })}</span>
      </figcaption>
    </figure>
  );
}
