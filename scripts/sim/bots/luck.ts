import { namedDie } from "../../../src/sim/dice.ts";

/** A number between 0 and 1, both left out. A bot's luck is its own: it never touches the game's dice. */
export type Luck = () => number;

const SIDES = 0x1_0000_0000;

export function newLuck(seed: string): Luck {
  const die = namedDie(seed);
  return () => (die(SIDES) + 0.5) / SIDES;
}

/** A draw from the standard normal distribution, by the Box–Muller transform. */
export function normal(luck: Luck): number {
  return Math.sqrt(-2 * Math.log(luck())) * Math.cos(2 * Math.PI * luck());
}

/** The odds that a standard normal draw is under `z`, to within 0.01. */
export function oddsUnder(z: number): number {
  return 1 / (1 + Math.exp(-1.702 * z));
}
