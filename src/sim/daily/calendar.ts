// Dates are YYYY-MM-DD. The rules may not ask `Date`, whose answers depend on the device.

const MONTH_LENGTHS = [31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31];

function partsOf(date: string): { year: number; month: number; day: number; lengths: number[] } {
  const [year = 0, month = 0, day = 0] = date.split("-").map(Number);
  const leaps = year % 4 === 0 && (year % 100 !== 0 || year % 400 === 0);
  return { year, month, day, lengths: leaps ? MONTH_LENGTHS.with(1, 29) : MONTH_LENGTHS };
}

export function isDate(text: string): boolean {
  const { day, month, lengths } = partsOf(text);
  return /^[1-9]\d{3}-\d\d-\d\d$/.test(text) && day >= 1 && day <= (lengths[month - 1] ?? 0);
}

/** Counts days from the start of year 1. */
export function dayNumber(date: string): number {
  const { year, month, day, lengths } = partsOf(date);
  const past = year - 1;
  const leapDays = Math.floor(past / 4) - Math.floor(past / 100) + Math.floor(past / 400);
  return lengths
    .slice(0, month - 1)
    .reduce((days, length) => days + length, past * 365 + leapDays + day);
}
