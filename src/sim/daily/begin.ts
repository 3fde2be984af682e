import { buildFrom, setOut } from "../begin.ts";
import { walkOn } from "../road/walk-on.ts";
import type { Content, State } from "../types/index.ts";
import { dayOf } from "./day.ts";

export function newDaily(content: Content, date: string): State {
  const { seed, walker, kit } = dayOf(content, date);
  const { level, pools } = content.daily;
  const build = { ...buildFrom(content, { walker, kit }), level };
  const mode = { kind: "daily", date } as const;
  const turn = setOut(content, { mode, seed, build, kit, pools });
  walkOn(turn);
  return turn.state;
}
