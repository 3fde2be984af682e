import { DAILY_LINKS } from "../daily/link.ts";
import { DUEL_LINKS } from "../duel/fragment.ts";
import { PILGRIMAGE_LINKS } from "../pilgrimage/link.ts";
import type { Link, LinkKind, LinkProblem } from "../types/index.ts";
import { readChecked } from "./checksum.ts";

export const LONGEST_MESSAGE = 10_000;

/** A new kind of link is one more entry here, with a letter of its own, and one more `Link`. */
const KINDS: readonly LinkKind[] = [DAILY_LINKS, PILGRIMAGE_LINKS, DUEL_LINKS];

/** Without what mail and chat apps do to a link: wrapping, quoting, capitals and fancy dashes. */
function bare(text: string): string {
  return text
    .toLowerCase()
    .replaceAll(/[\s\p{Cf}>]/gu, "")
    .replaceAll(/\p{Pd}/gu, "-");
}

/** Every whole link in a fragment, an address or a message, or else the reason that there is none. */
export function readLinks(text: string): Link[] | LinkProblem {
  if (text.length > LONGEST_MESSAGE) return "tooLong";
  const message = bare(text);
  const found = KINDS.flatMap((kind) =>
    Array.from(message.matchAll(new RegExp(kind.letter + kind.head.source, "g")), (match) => {
      const [head, ...fields] = match;
      const packed = readChecked(head, message.slice(match.index + head.length));
      return packed === null ? null : kind.open(fields, packed);
    }),
  );
  const whole = found.filter((link) => link !== null);
  if (whole.length > 0) return whole;
  for (const kind of KINDS) {
    const { letter, head } = kind;
    const begun = new RegExp(`(?:^|#)${letter}(?=\\d)|${letter}(?=${head.source})`).exec(message);
    if (begun) return kind.whyBroken?.(message.slice(begun.index + begun[0].length)) ?? "broken";
  }
  return "noLink";
}
