import { type ReadonlySignal, signal } from "@preact/signals-core";

const MINUTE = 60_000;

interface Today {
  readonly date: string;
  readonly minutesLeft: number;
}

/** By the device's own calendar, in which a day may be 23 or 25 hours long. */
export function todayAt(now: Date): Today {
  const [year, month, day] = [now.getFullYear(), now.getMonth(), now.getDate()];
  return {
    date: new Date(Date.UTC(year, month, day)).toISOString().slice(0, 10),
    minutesLeft: Math.ceil((new Date(year, month, day + 1).getTime() - now.getTime()) / MINUTE),
  };
}

export function followToday(): ReadonlySignal<Today> {
  const today = signal(todayAt(new Date()));
  const look = (): void => void (today.value = todayAt(new Date()));
  setInterval(look, MINUTE / 4);
  document.addEventListener("visibilitychange", look);
  return today;
}
