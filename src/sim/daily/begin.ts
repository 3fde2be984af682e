import { buildFrom, setOut } from "../begin.ts";
import { walkOn } from "../road/walk-on.ts";
import type { Content, State } from "../types/index.ts";
import { dayOf } from "./day.ts";

export function newDaily(content: Content, date: string): State {
  const { kit } = dayOf(content, date);
  const build = { ...buildFrom(content, kit), level: content.daily.level };
  const mode = { kind: "daily", date } as const;
  const turn = setOut(content, { mode, seed: `daily/${date}`, build, supplies: kit.supplies });
  walkOn(turn);
  return turn.state;
}
