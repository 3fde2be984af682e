import type { Needs, Reward, Table, Tale, TaleChoice, TaleOutcome } from "../../sim/types/index.ts";

type Result = (Reward & Pick<TaleOutcome, "flags">) | "monster" | "elite";

function outcome(id: string, odds: number, result: Result): TaleOutcome {
  if (typeof result === "string") return { id, odds, fight: result };
  const { flags, ...reward } = result;
  return { id, odds, reward, ...(flags && { flags }) };
}

export const sure = (id: string, result: Result): TaleChoice => ({
  id,
  outcomes: [outcome("done", 100, result)],
});

export const gamble = (id: string, odds: number, good: Result, bad: Result): TaleChoice => ({
  id,
  outcomes: [outcome("good", odds, good), outcome("bad", 100 - odds, bad)],
});

export const paid = (price: NonNullable<TaleChoice["price"]>, choice: TaleChoice): TaleChoice => ({
  ...choice,
  price,
});

/** Raises a flag however the choice turns out. */
export const noted = (flag: string, choice: TaleChoice): TaleChoice => ({
  ...choice,
  outcomes: choice.outcomes.map((each) => ({ ...each, flags: [flag, ...(each.flags ?? [])] })),
});

export const only = <Part extends Tale | TaleChoice>(needs: Needs, part: Part): Part => ({
  ...part,
  needs,
});

/** One choice must have no price, so that a hero with nothing can always walk on. */
export const tale = (...choices: TaleChoice[]): Tale => ({ choices });

/** Gives a tale other openings: the name of each, and the flag that brings it. */
export const recalling = (openings: Table<string>, told: Tale): Tale => ({
  ...told,
  openings: Object.entries(openings).map(([id, flag]) => ({ id, needs: { flags: [flag] } })),
});
