import { LONGEST_FRAGMENT, withChecksum } from "../links/checksum.ts";
import type { LinkKind } from "../types/index.ts";

const HEAD = "w1-";
/** A link that won't open was cut if it lacks this, and otherwise altered. */
const TAIL = "-z";

export function fragmentFor(packed: bigint): string {
  return withChecksum(HEAD, packed) + TAIL;
}

/** `w1-<checksum><number>-z`. `link.ts` says what the number holds. */
export const DUEL_LINKS: LinkKind = {
  letter: "w",
  head: /1-/,
  open: (_, packed) => ({ kind: "duel", fragment: fragmentFor(packed), packed }),
  whyBroken(rest) {
    if (/^([2-9]|\d\d)-/.test(rest)) return "newer";
    return rest.slice(HEAD.length, LONGEST_FRAGMENT).includes(TAIL) ? "altered" : "cut";
  },
};
