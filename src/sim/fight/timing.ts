import { BRACED_WINDOW, PARRY, WIDEST_WINDOW } from "../fixed.ts";
import { clamp, percent } from "../numbers.ts";
import { fightOf, type View } from "../turn.ts";
import type { Grade, Windows } from "../types/index.ts";
import { factorOf } from "./fighter.ts";
import { isRewritten } from "./nature.ts";

export function windowsOf(view: View): Windows {
  const { hero, assists } = view.state;
  const { stance } = fightOf(view);
  const stanced = percent(
    factorOf(view, hero, "window"),
    stance === "braced" ? BRACED_WINDOW : 100,
  );
  const width = clamp(percent(stanced, assists.widen), 100, WIDEST_WINDOW);
  const parry = percent(PARRY.parry, width);
  return {
    perfect: isRewritten(view, "parryIsPerfect") ? parry : percent(PARRY.perfect, width),
    parry,
    guard:
      stance === "riposte" || isRewritten(view, "noGuard") ? parry : percent(PARRY.guard, width),
    late: parry + PARRY.late,
  };
}

export function gradeOf(windows: Windows, offset: number | null): Grade {
  if (offset === null) return "miss";
  if (Math.abs(offset) <= windows.perfect) return "perfect";
  if (Math.abs(offset) <= windows.parry) return "parry";
  return offset < 0 && offset >= -windows.guard ? "guard" : "miss";
}

export interface Press {
  /** Which of the blows given it was nearest to. */
  readonly blow: number;
  readonly offset: number;
  /** A fumble spends no blow, and locks out the presses that follow it. */
  readonly fumbled: boolean;
}

/**
 * Decides what a press was for. `impacts` are the times of the blows not yet graded, on the same
 * clock as `at` and `lastFumble`. Null means that they have all gone by.
 */
export function judgePress(
  windows: Windows,
  impacts: readonly number[],
  at: number,
  lastFumble: number | null,
): Press | null {
  const open = impacts
    .map((impact, blow) => ({ blow, offset: Math.round(at - impact) }))
    .filter(({ offset }) => offset <= windows.late);
  const inReach = open.filter(({ offset }) => offset >= -windows.guard);
  const [nearest] = (inReach.length > 0 ? inReach : open).toSorted(
    (a, b) => Math.abs(a.offset) - Math.abs(b.offset),
  );
  if (!nearest) return null;
  const lockedOut = lastFumble !== null && at - lastFumble < PARRY.lockout;
  return { ...nearest, fumbled: lockedOut || inReach.length === 0 };
}
