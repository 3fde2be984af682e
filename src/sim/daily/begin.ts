import { buildFrom, setOut } from "../begin.ts";
import { entry, nth } from "../lookup.ts";
import { sum } from "../numbers.ts";
import { walkOn } from "../road/walk-on.ts";
import type { Content, State } from "../types/index.ts";
import { dayOf } from "./day.ts";

export function newDaily(content: Content, date: string): State {
  const { seed, kit, warden, twist } = dayOf(content, date);
  const { level, handicaps, walker, pools } = content.daily;
  const { kind = "" } = entry(content.bases, nth(kit.gear, 0));
  const handicap = sum([warden, twist, kind].map((id) => handicaps[id] ?? 0));
  const build = {
    ...buildFrom(content, { walker, kit }),
    level: Math.max(1, level + handicap),
  };
  const mode = { kind: "daily", date } as const;
  const turn = setOut(content, { mode, seed, build, kit, pools });
  walkOn(turn);
  return turn.state;
}
