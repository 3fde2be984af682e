/** One digit of a packed number. Each has its own base, so none wastes any room. */
export type Digit = readonly [value: number, base: number];

/** The first digit is the lowest. `above` goes over them all, and is what a reader has left. */
export function pack(digits: readonly Digit[], above = 0n): bigint {
  return digits.reduceRight((later, [value, base]) => later * BigInt(base) + BigInt(value), above);
}

/** Takes digits off a packed number, in the order that they were given. */
export class DigitReader {
  left: bigint;

  constructor(packed: bigint) {
    this.left = packed;
  }

  take(base: number): number {
    const digit = Number(this.left % BigInt(base));
    this.left /= BigInt(base);
    return digit;
  }
}
