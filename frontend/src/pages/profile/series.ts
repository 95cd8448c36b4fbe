import type { Schemas } from "../../api/types";

export type Point = Schemas["ProgressPoint"];
export type Measure = Schemas["Measure"];

/** Each point's mean, and the best result up to and including it. */
export function seriesOf(points: Point[], measure: Measure) {
  const isTime = measure === "time";
  const bests = points.map((point) => (isTime ? point.best_time_ms : point.best_bbbv_per_s));
  return points.map((point, index) => ({
    mean: isTime ? point.mean_time_ms : point.mean_bbbv_per_s,
    best: (isTime ? Math.min : Math.max)(...bests.slice(0, index + 1)),
  }));
}

const MOST_STEPS = 4;
const CLOCK_STEPS_MS = [1, 2, 5, 10, 15, 30, 60, 120, 300, 600, 1800, 3600].map((s) => s * 1000);

/** A few round values that enclose all of these. Times step as a clock does. */
export function ticksFor(values: number[], measure?: Measure): number[] {
  const [least, most] = [Math.min(...values), Math.max(...values)];
  const rough = Math.max((most - least) / MOST_STEPS, 0.01);
  const power = 10 ** Math.floor(Math.log10(rough));
  const decimal = [1, 2, 5, 10].map((factor) => factor * power);
  const steps = measure === "time" ? [...CLOCK_STEPS_MS, ...decimal] : decimal;
  const step = steps.find((each) => each >= rough) ?? rough;
  const first = Math.floor(least / step);
  const count = Math.max(1, Math.ceil(most / step) - first);
  return Array.from({ length: count + 1 }, (_, index) => (first + index) * step);
}
