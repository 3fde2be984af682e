import { hash } from "../dice.ts";
import type { Content, Reading, Replay } from "../types/index.ts";
import { isDate } from "./calendar.ts";
import { replay } from "./replay.ts";

// A fragment is `r<rules version>-<date>-<checksum><run>`, in letters and digits of either case.
// Its shape and checksum must never change, or older links could no longer name their day.

export const LONGEST_FRAGMENT = 160;
export const LONGEST_MESSAGE = 10_000;
const CHECKSUM = 5;
const RADIX = 36;

function seal(head: string, run: string): string {
  return (
    head +
    hash(head + run)
      .toString(RADIX)
      .padStart(CHECKSUM, "0")
      .slice(-CHECKSUM) +
    run
  );
}

export function fragmentOf(
  content: Content,
  { date, packed }: Pick<Replay, "date" | "packed">,
): string {
  return seal(
    `r${content.daily.rulesVersion}-${date.replaceAll("-", "")}-`,
    packed.toString(RADIX),
  );
}

/** Words after a link run into it once line breaks are gone, so the checksum says where it ends. */
function wholeRun(head: string, tail: string): string | undefined {
  const ends = Array.from(
    { length: Math.min(tail.length, LONGEST_FRAGMENT) },
    (_, index) => index + 1,
  );
  const end = ends.findLast(
    (at) => seal(head, tail.slice(CHECKSUM, at)) === head + tail.slice(0, at),
  );
  return end === undefined ? undefined : tail.slice(CHECKSUM, end);
}

/** Finds the run in a link, or in a whole message as mail and chat apps deliver it. */
export function readLink(content: Content, text: string): Reading {
  if (text.length > LONGEST_MESSAGE) return { kind: "tooLong" };
  const bare = text
    .toLowerCase()
    .replaceAll(/[\s\p{Cf}>]/gu, "")
    .replaceAll(/\p{Pd}/gu, "-");
  const found = /(r(\d+)-(\d{4})(\d\d)(\d\d)-)([\da-z]*)/.exec(bare);
  if (!found) return { kind: /(^|#)r\d/.test(bare) ? "broken" : "noLink" };

  const [, head = "", version, year, month, day, tail = ""] = found;
  const date = `${year}-${month}-${day}`;
  const digits = wholeRun(head, tail);
  if (!digits || !isDate(date)) return { kind: "broken" };
  if (Number(version) !== content.daily.rulesVersion) return { kind: "otherRules", date };
  const packed = Array.from(digits).reduce(
    (high, digit) => high * BigInt(RADIX) + BigInt(parseInt(digit, RADIX)),
    0n,
  );
  const run = replay(content, date, packed);
  return run ? { kind: "run", run } : { kind: "broken" };
}
