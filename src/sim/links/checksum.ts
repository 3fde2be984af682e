import { hash } from "../dice.ts";

// A link's fragment is a head, a checksum and one number, in letters and digits of either case.
// The checksum must never change, or links that have been shared would no longer open.

export const LONGEST_FRAGMENT = 160;
export const CHECKSUM = 5;
const RADIX = 36;

function checksumOf(text: string): string {
  return hash(text).toString(RADIX).padStart(CHECKSUM, "0").slice(-CHECKSUM);
}

export function withChecksum(head: string, packed: bigint): string {
  const body = packed.toString(RADIX);
  return head + checksumOf(head + body) + body;
}

/**
 * The number at the start of `rest`, or null if it was cut or altered. Words after a link run
 * into it once line breaks are gone, so only the checksum says where it ends.
 */
export function readChecked(head: string, rest: string): bigint | null {
  const [tail = ""] = /^[\da-z]*/.exec(rest.slice(0, LONGEST_FRAGMENT - head.length)) ?? [];
  for (let end = tail.length; end > CHECKSUM; end--) {
    const body = tail.slice(CHECKSUM, end);
    if (!tail.startsWith(checksumOf(head + body))) continue;
    return Array.from(body).reduce(
      (high, digit) => high * BigInt(RADIX) + BigInt(parseInt(digit, RADIX)),
      0n,
    );
  }
  return null;
}
