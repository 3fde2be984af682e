import { CHECKSUM, withChecksum } from "../links/checksum.ts";
import { DigitReader, pack } from "../links/digits.ts";
import type { Content, LinkKind, PilgrimageLink, Road } from "../types/index.ts";

// A link names its Walker, Night and seed in the clear. Its number has a bit for each of
// `linkPools`, under a leading digit that fixes its length, so that a cut link can be told as such.

/** Raise it only if a link must hold something more, and keep reading those before it. */
const VERSION = 1;
const DIGITS = 9;
const LEADING = BigInt(parseInt("1".padEnd(DIGITS, "0"), 36));

export const SEED = String.raw`[\da-z]{1,24}`;

export function pilgrimageFragment(content: Content, road: Road): string {
  const { linkPools } = content.pilgrimage;
  const bits = pack(linkPools.map((id) => [Number(road.pools.includes(id)), 2]));
  return withChecksum(`p${VERSION}-${road.walker}-${road.night}-${road.seed}-`, LEADING + bits);
}

/** A whole link that names a Walker, Night or pool that this version lacks was made by a newer one. */
export function roadOfLink(content: Content, link: PilgrimageLink): Road | "newer" {
  const { walker, night, seed } = link;
  const { linkPools, nights } = content.pilgrimage;
  const bits = new DigitReader(link.poolBits);
  const pools = linkPools.filter(() => bits.take(2) === 1);
  const isKnown = Object.hasOwn(content.walkers, walker) && night <= nights.length;
  return isKnown && bits.left === 0n ? { walker, night, seed, pools } : "newer";
}

/** What is left of a link that has lost its end: some of its fields, in order, and no more. */
const CUT = new RegExp(
  String.raw`^\d+(-[a-z-]*(-\d+(-[\da-z]*(-[\da-z]{0,${CHECKSUM + DIGITS - 1}})?)?)?)?(?![\da-z-])`,
);

/** `p<version>-<walker>-<night>-<seed>-` */
export const PILGRIMAGE_LINKS: LinkKind = {
  letter: "p",
  head: new RegExp(String.raw`${VERSION}-([a-z][a-z-]{0,23})-([1-9]\d?)-(${SEED})-`),
  open([walker = "", night, seed = ""], packed) {
    if (packed < LEADING) return null;
    return { kind: "pilgrimage", walker, night: Number(night), seed, poolBits: packed - LEADING };
  },
  whyBroken(rest) {
    if (Number(/^(\d+)-/.exec(rest)?.[1]) > VERSION) return "newer";
    return CUT.test(rest) ? "cut" : "altered";
  },
};
