import type { State } from "../../src/sim/types/index.ts";
import type { Photographer, Size } from "./photographer.ts";

export interface ContactSheet {
  readonly size: Size;
  readonly columns: number;
  take(photographer: Photographer): Promise<void>;
}

export const PHONE: Size = [390, 844];
export const DESKTOP: Size = [1440, 810];

/** Frames at these times, in milliseconds from now. */
export async function strip(photographer: Photographer, times: readonly number[]): Promise<void> {
  let now = 0;
  for (const time of times) {
    await photographer.step(time - now);
    await photographer.shoot(`${(now = time)} ms`);
  }
}

/** Changes the state that is on stage. */
export async function restage(
  photographer: Photographer,
  change: (state: State) => void,
): Promise<void> {
  const state = await photographer.page.evaluate(() => wardenroad.state());
  change(state);
  await photographer.page.evaluate((given) => wardenroad.load(given), state);
  await photographer.step(1500);
}

export function playFirst({ page }: Photographer, type: string): Promise<void> {
  return page.evaluate(async (wanted) => {
    const command = wardenroad.legal().find((each) => each.type === wanted);
    if (!command) throw new Error(`No "${wanted}" command is legal.`);
    await wardenroad.play(command);
  }, type);
}

/** Steps on until a blow is coming, and gives the milliseconds to its impact. */
export function stepToWindUp({ page }: Photographer): Promise<number> {
  return page.evaluate(() => {
    for (let tries = 0; tries < 40 && wardenroad.impactAt() === null; tries++) wardenroad.step(150);
    return Math.round((wardenroad.impactAt() ?? 0) - performance.now());
  });
}
