import { nth } from "./lookup.ts";
import { sum } from "./numbers.ts";
import type { Streams } from "./types/index.ts";

/** Rolls a whole number from 0 up to, but not including, `sides`. */
export type Die = (sides: number) => number;

/** 2³² divided by the golden ratio: stepping by it visits every 32-bit state once. */
const STRIDE = 0x9e3779b9;

function scramble(bits: number): number {
  const once = Math.imul(bits ^ (bits >>> 16), 0x21f0aaad);
  const twice = Math.imul(once ^ (once >>> 15), 0x735a2d97);
  return (twice ^ (twice >>> 15)) >>> 0;
}

export function hash(text: string): number {
  let bits = 0;
  for (let i = 0; i < text.length; i++) bits = scramble(bits + STRIDE + text.charCodeAt(i));
  return bits;
}

export function newStreams(seed: string): Streams {
  return {
    combat: hash(`${seed}/combat`),
    loot: hash(`${seed}/loot`),
    boons: hash(`${seed}/boons`),
  };
}

/** A die that advances one of the saved streams. */
export function dieOf<Name extends string>(streams: Record<Name, number>, name: Name): Die {
  return (sides) => {
    streams[name] = (streams[name] + STRIDE) >>> 0;
    return scramble(streams[name]) % sides;
  };
}

/** A die whose rolls depend on its name alone. */
export function namedDie(name: string): Die {
  return dieOf({ rolls: hash(name) }, "rolls");
}

export function chance(die: Die, odds: number): boolean {
  return die(100) < odds;
}

export function pick<Entry>(die: Die, list: readonly Entry[]): Entry {
  return nth(list, die(list.length));
}

export function pickWeighted<Entry>(
  die: Die,
  list: readonly Entry[],
  weightOf: (entry: Entry) => number,
): Entry {
  const weights = list.map(weightOf);
  let roll = die(sum(weights));
  return nth(
    list,
    weights.findIndex((weight) => (roll -= weight) < 0),
  );
}

/** Up to `count` different entries. */
export function pickSeveral<Entry>(
  die: Die,
  list: readonly Entry[],
  count: number,
  weightOf: (entry: Entry) => number = () => 1,
): Entry[] {
  if (count === 0 || list.length === 0) return [];
  const first = pickWeighted(die, list, weightOf);
  const rest = list.filter((other) => other !== first);
  return [first, ...pickSeveral(die, rest, count - 1, weightOf)];
}
