import type { Mode, State } from "../types/index.ts";
import type { Director } from "./director.ts";
import { journey } from "./journey.ts";

const directors: Readonly<Record<Mode["kind"], Director>> = {
  journey,
  demo: journey,
  daily: journey,
  practice: { ...journey, endsWith: () => true, risesAgain: false, opensWithBoon: false },
};

export function directorOf({ mode }: Pick<State, "mode">): Director {
  return directors[mode.kind];
}
