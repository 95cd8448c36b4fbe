import { locale, t } from "./words";

const twoDigits = (value: number) => String(value).padStart(2, "0");

/** A running clock: 0:07, 12:05, 1:02:03. */
export function formatClock(ms: number): string {
  const seconds = Math.max(0, Math.floor(ms / 1000));
  const minutes = Math.floor(seconds / 60);
  const lead = minutes < 60 ? minutes : `${Math.floor(minutes / 60)}:${twoDigits(minutes % 60)}`;
  return `${lead}:${twoDigits(seconds % 60)}`;
}

/** With the reader's decimal mark. */
export const formatDecimal = (value: number, digits: number) =>
  value.toLocaleString(locale, { minimumFractionDigits: digits, maximumFractionDigits: digits });

/** A result, never rounded up: 7.04 s, 1:02.50. */
export function formatTime(ms: number): string {
  const seconds = formatDecimal((Math.floor(ms / 10) % 6000) / 100, 2);
  return ms < 60_000 ? t("unit-seconds", { seconds }) : formatClock(ms) + seconds.slice(-3);
}

export const formatRate = (perSecond: number) => formatDecimal(perSecond, 2);

export const formatPercent = (share: number) => share.toLocaleString(locale, { style: "percent" });

export const levelName = (level: string) => t(`level-${level}`);

export const gradeName = (grade: string) => t(`grade-${grade}`);

export const formatCount = (count: number) => count.toLocaleString(locale);

/** With a true minus sign, which is as wide as a digit and hard to miss. */
export const formatSigned = (value: number) => String(value).replace("-", "−");

/** A daily's date (YYYY-MM-DD), which is the same in every time zone. */
export const formatDay = (day: string) =>
  new Date(day).toLocaleDateString(locale, { dateStyle: "medium", timeZone: "UTC" });

/** An instant, in the reader's time zone. */
export const formatMoment = (instant: string) =>
  new Date(instant).toLocaleString(locale, { dateStyle: "medium", timeStyle: "short" });

export const capitalise = (word: string) => word.charAt(0).toUpperCase() + word.slice(1);
