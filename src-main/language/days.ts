/** An ISO day, such as 2027-01-08, in the user's time zone. Days sort as text. */
export type Day = string;

/** From `first` to `last`, both included. */
export interface Period {
  first: Day;
  last: Day;
}

/** The day of a moment, or the one so many days after it. */
export function dayOf(moment: Date | number, daysLater = 0): Day {
  const at = new Date(moment);
  const date = new Date(0);
  date.setUTCFullYear(at.getFullYear(), at.getMonth(), at.getDate() + daysLater);
  return Number.isNaN(date.getTime()) ? '' : date.toISOString().slice(0, 10);
}

/** The moment at which a day begins, or the one so many days after it. */
export function startOf(day: Day, daysLater = 0): number {
  const date = new Date(`${day}T00:00`);
  return date.setDate(date.getDate() + daysLater);
}

/** The days of an ISO day, month or year. */
export function periodOf(date: string): Period {
  if (date.length === 4) return { first: `${date}-01-01`, last: `${date}-12-31` };
  if (date.length > 7) return { first: date, last: date };
  const start = new Date(`${date}-01T00:00`);
  return { first: `${date}-01`, last: dayOf(start.setMonth(start.getMonth() + 1), -1) };
}
