import type { Mode, State } from "../types/index.ts";
import { daily } from "./daily.ts";
import { demo } from "./demo.ts";
import type { Director } from "./director.ts";
import { journey } from "./journey.ts";

const directors: Readonly<Record<Mode["kind"], Director>> = {
  journey,
  demo,
  daily,
  practice: { ...journey, endsWith: () => true, risesAgain: false, opensWithBoon: false },
};

export function directorOf({ mode }: Pick<State, "mode">): Director {
  return directors[mode.kind];
}
