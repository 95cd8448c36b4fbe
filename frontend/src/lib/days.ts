/** Arithmetic on the API's days (YYYY-MM-DD) and months (YYYY-MM), which are all in UTC. */
import { locale } from "./words";

const DAY_MS = 86_400_000;

export const dayOf = (ms: number) => new Date(ms).toISOString().slice(0, 10);

/** The text itself if it names a real day. */
export function asDay(text: string | null | undefined): string | undefined {
  const ms = Date.parse(text ?? "");
  return !Number.isNaN(ms) && dayOf(ms) === text ? text : undefined;
}

export const addDays = (day: string, days: number) => dayOf(Date.parse(day) + days * DAY_MS);

/** The instant at which a day's dailies close, an hour into the next day. */
export const closeOf = (day: string) => `${addDays(day, 1)}T01:00:00Z`;

export const mondayOf = (day: string) => addDays(day, -((new Date(day).getUTCDay() + 6) % 7));

export const monthOf = (day: string) => day.slice(0, 7);

export function addMonths(month: string, months: number): string {
  const date = new Date(`${month}-01`);
  return monthOf(dayOf(date.setUTCMonth(date.getUTCMonth() + months)));
}

/** A month's weeks from Monday to Sunday, with null for the days of other months. */
export function weeksOf(month: string): (string | null)[][] {
  const weeks = [];
  for (
    let monday = mondayOf(`${month}-01`);
    monthOf(monday) <= month;
    monday = addDays(monday, 7)
  ) {
    const days = Array.from({ length: 7 }, (_, offset) => addDays(monday, offset));
    weeks.push(days.map((day) => (monthOf(day) === month ? day : null)));
  }
  return weeks;
}

export const formatDayAs = (day: string, parts: Intl.DateTimeFormatOptions) =>
  new Date(day).toLocaleDateString(locale, { ...parts, timeZone: "UTC" });

export const formatMonth = (month: string) =>
  formatDayAs(`${month}-01`, { month: "long", year: "numeric" });

/** The hour of an instant, in the reader's time zone. */
export const formatHour = (instant: string) =>
  new Date(instant).toLocaleTimeString(locale, { timeStyle: "short" });

/** The date of an instant, in the reader's time zone. */
export const formatDate = (instant: string) =>
  new Date(instant).toLocaleDateString(locale, { dateStyle: "medium" });
