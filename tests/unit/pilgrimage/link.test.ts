import { expect, test } from "vitest";
import { withChecksum } from "../../../src/sim/links/checksum.ts";
import { readLinks } from "../../../src/sim/links/read.ts";
import { newPilgrimage } from "../../../src/sim/pilgrimage/begin.ts";
import { pilgrimageFragment, roadOf, roadOfLink } from "../../../src/sim/pilgrimage/queries.ts";
import { content, ROAD } from "./support.ts";

const SENT = {
  walker: "bell-bearer",
  night: 7,
  seed: "r1x9k2b",
  pools: ["wild-tally", "gear-far"],
};
/** Links have been shared: this one must open the same road in every version. */
const PINNED = "p1-bell-bearer-7-r1x9k2b-76phk100000cn6";

function opened(text) {
  const links = readLinks(text);
  return typeof links === "string" ? links : roadOfLink(content, links[0]);
}

test("a link is written and read as it always was", () => {
  expect([pilgrimageFragment(content, SENT), opened(PINNED)]).toEqual([PINNED, SENT]);
  expect(content.pilgrimage.linkPools.slice(0, 17).join(" ")).toMatchInlineSnapshot(
    `"wild-risk wild-tally wild-rot wild-echo wild-blood wild-grace keepsakes-near keepsakes-high keepsakes-deep keepsakes-late keepsakes-last tales-graves tales-games tales-night gear-far gear-further gear-furthest"`,
  );
});

test("every pool that can be unlocked has its bit", () => {
  const { unlocks, linkPools } = content.pilgrimage;
  const pools = Object.values(unlocks).flatMap(({ opens }) => opens.pool ?? []);
  expect(new Set(pools)).toEqual(new Set(linkPools));
  const all = { ...ROAD, pools: linkPools };
  const fragment = pilgrimageFragment(content, all);
  expect([opened(fragment), fragment.length]).toEqual([
    all,
    pilgrimageFragment(content, ROAD).length,
  ]);
});

test("it begins the very run that was sent, whatever the seed and the order of its pools", () => {
  for (const walker of Object.keys(content.walkers)) {
    const road = { ...SENT, walker, seed: "Any seed, at all!", pools: SENT.pools.toReversed() };
    const run = newPilgrimage(content, road);
    const fragment = pilgrimageFragment(content, roadOf(content, run));
    expect(newPilgrimage(content, opened(fragment))).toEqual(run);
  }
});

test.each([
  ["words around it", `I fell at the bridge. https://example.org/#${PINNED} see you there`],
  ["capitals", PINNED.toUpperCase()],
  ["wrapping and quoting", `> ${PINNED.slice(0, 12)}\n> ${PINNED.slice(12)}`],
  ["fancy dashes", PINNED.replaceAll("-", "–")],
])("it survives %s", (_, text) => expect(opened(text)).toEqual(SENT));

test("one that has lost its end is called cut, wherever that was", () => {
  for (let length = 2; length < PINNED.length; length++)
    expect([length, opened(`https://example.org/#${PINNED.slice(0, length)}`)]).toEqual([
      length,
      "cut",
    ]);
});

test("one with a character changed is called altered", () => {
  for (let at = 3; at < PINNED.length; at++) {
    if (PINNED[at] === "-") continue;
    const others = /\d/.test(PINNED[at]) ? "45" : "qz";
    const changed = PINNED.slice(0, at) + others.replace(PINNED[at], "")[0] + PINNED.slice(at + 1);
    expect([changed, opened(`#${changed}`)]).toEqual([changed, "altered"]);
  }
});

test("one with a format, Walker, Night or pool that this version lacks is called newer", () => {
  const linkPools = [...content.pilgrimage.linkPools, "later"];
  const later = { ...content, pilgrimage: { ...content.pilgrimage, linkPools } };
  const fragments = [
    withChecksum("p2-whatever-comes-", 1n),
    ...[
      { walker: "ferrywoman" },
      { walker: "constructor" },
      { night: 13 },
      { pools: ["later"] },
    ].map((change) => pilgrimageFragment(later, { ...SENT, ...change })),
  ];
  expect(fragments.map((fragment) => opened(`#${fragment}`))).toEqual(fragments.map(() => "newer"));
});
