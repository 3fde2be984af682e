import { between, smooth } from "./maths.ts";

/** Repeatable numbers from 0 up to 1, so that a picture is the same each time it is painted. */
export function seeded(seed: number): () => number {
  let bits = seed >>> 0;
  return () => {
    bits = (bits + 0x9e3779b9) >>> 0;
    const mixed = Math.imul(bits ^ (bits >>> 16), 0x21f0aaad);
    return (Math.imul(mixed ^ (mixed >>> 15), 0x735a2d97) >>> 0) / 0x1_0000_0000;
  };
}

/** Hashes two integers to a number from 0 up to 1, so that scenery can be placed without storing it. */
export function scatter(index: number, salt: number): number {
  let bits = Math.imul(index, 0x9e3779b1) ^ Math.imul(salt + 1, 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 15), 0x2c1b3c6d);
  return (Math.imul(bits ^ (bits >>> 13), 0x297a2d39) >>> 8) / 0x100_0000;
}

/** Smooth value noise between 0 and 1, which changes direction about once per unit of `x`. */
export function wander(x: number, salt = 0): number {
  const index = Math.floor(x);
  return between(scatter(index, salt), scatter(index + 1, salt), smooth(x - index));
}

/** Like `scatter`, but from −1 to 1, and for any number. */
export function jitter(seed: number): number {
  return (Math.sin(seed * 91.37) * 4375.85) % 1;
}
