import { readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { canBeWonUntimed } from "../../../scripts/sim/days.ts";
import { randomChallenge } from "../../../scripts/sim/duels.ts";
import { numbering } from "../../../src/content/duel/numbering.ts";
import { content } from "../../../src/content/index.ts";
import { SKINS } from "../../../src/look/skins.ts";
import { newDuel } from "../../../src/sim/duel/begin.ts";
import { fragmentFor } from "../../../src/sim/duel/fragment.ts";
import { duelFragment, ROOM } from "../../../src/sim/duel/link.ts";
import { MOST_COUNTED } from "../../../src/sim/fixed.ts";
import { LONGEST_FRAGMENT } from "../../../src/sim/links/checksum.ts";
import { readLinks } from "../../../src/sim/links/read.ts";
import { choicesOf } from "../../../src/sim/queries.ts";
import { step } from "../../../src/sim/step.ts";
import { BOUT, expectFair, opened } from "./support.ts";

const PINNED = JSON.parse(readFileSync("tests/unit/golden/duel-links.json", "utf8"));
const ANSWER = {
  to: { given: "nettle", epithet: "geese" },
  bout: { ...BOUT, won: false, assisted: true },
  tries: 3,
  took: false,
  rivalry: { sender: 2, receiver: 5 },
};
const reply = (seed) => ({ ...randomChallenge(content, seed), toBeat: BOUT, answer: ANSWER });
const FRAGMENT = duelFragment(numbering, reply("one"));

describe("the numbering", () => {
  const basics = Object.values(content.walkers).flatMap((walker) => walker.basics);
  const inHand = ([id, { stolenFrom }]) =>
    !basics.includes(id) && !content.supplies[id] && !stolenFrom;

  test.each(
    Object.entries({
      walkers: Object.keys(content.walkers),
      biomes: Object.keys(content.biomes),
      bases: Object.keys(content.bases),
      boons: Object.keys(content.boons),
      skills: Object.entries(content.skills)
        .filter(inHand)
        .map(([id]) => id),
      skins: SKINS,
    }),
  )("has a number for all %s", (list, ids) => {
    const lacking = ids.filter((id) => !numbering[list].includes(id));
    expect(lacking, `Add these at the end of "${list}" in content/duel/numbering.ts`).toEqual([]);
  });

  test.each(Object.keys(numbering))("of %s has only grown, and has room", (list) => {
    const [now, then] = [numbering[list], PINNED.numbering[list].split(" ")];
    expect(now.slice(0, then.length)).toEqual(then);
    expect(new Set(now).size).toBe(now.length);
    expect(now.length).toBeLessThan(ROOM[list]);
  });
});

test("pinned links open as they always have", () => {
  for (const [fragment, challenge] of Object.entries(PINNED.links))
    expect(opened(fragment)).toEqual({ challenge, isNewer: false });
  expect(Object.keys(PINNED.links)).not.toEqual([]);
});

test("a Warden goes through its link whole", () => {
  for (let seed = 0; seed < 200; seed++) {
    const challenge = reply(`whole-${seed}`);
    expect(opened(duelFragment(numbering, challenge))).toEqual({ challenge, isNewer: false });
  }
});

test("the fullest link leaves room to grow", () => {
  const blows = Array.from({ length: 4 }, () => ({ after: 1600, style: "beam" }));
  const { manner, ...rest } = reply("full");
  const fullest = duelFragment(numbering, {
    ...rest,
    manner: { ...manner, rhythms: [{ blows }, { blows }, { blows }] },
    answer: { ...ANSWER, rivalry: { sender: MOST_COUNTED, receiver: MOST_COUNTED } },
  });
  expect(fullest).toMatch(/^[\da-z-]+$/);
  expect(fullest.length).toBeLessThanOrEqual(LONGEST_FRAGMENT / 2);
});

test.each([
  ["wrapped", (link) => link.replaceAll(/.{17}/g, "$&\r\n")],
  ["quoted", (link) => `> “${link.replaceAll(/.{30}/g, "$&\n> ")}”`],
  ["in capitals", (link) => link.toUpperCase()],
  ["with fancy dashes", (link) => link.replaceAll("-", "\u2011")],
  ["in a message", (link) => `Now1-0 to me! Try this (${link}) and 3 more words`],
])("a link that is %s opens as a clean one does", (_, spoil) => {
  expect(readLinks(spoil(`https://example.org/play/duel/#${FRAGMENT}`))).toEqual(
    readLinks(FRAGMENT),
  );
});

test("a link that is cut anywhere, or altered anywhere, says which", () => {
  const end = FRAGMENT.length - "-z".length;
  for (let at = "w1-".length; at < end; at++) {
    expect(readLinks(`see duel/#${FRAGMENT.slice(0, at)} and tell me`)).toBe("cut");
    const other = FRAGMENT[at] === "a" ? "b" : "a";
    expect(readLinks(`#${FRAGMENT.slice(0, at)}${other}${FRAGMENT.slice(at + 1)}`)).toBe("altered");
  }
  expect(readLinks(`#${FRAGMENT.replace("w1", "w2")}`)).toBe("newer");
});

test("one reader finds links of different kinds in one message", () => {
  const [daily] = readFileSync("tests/unit/golden/daily-links-2.txt", "utf8").split(/\s/);
  const kinds = readLinks(`daily/#${daily}\nduel/#${FRAGMENT}`).map(({ kind }) => kind);
  expect(kinds).toEqual(["daily", "duel"]);
});

describe("a link from a later version", () => {
  const later = Object.fromEntries(
    Object.entries(numbering).map(([list, ids]) => [list, [...ids, "new"]]),
  );
  const known = reply("later");

  test("opens with a stand-in for each thing that this one lacks", () => {
    const likeness = {
      walker: "new",
      gear: { helm: "new" },
      skin: "new",
      skills: ["new", "rend"],
      boons: ["new"],
    };
    const manner = { ...known.manner, name: { given: "new", epithet: "new" }, greeting: "new" };
    const land = { biome: "new", late: false };
    const { challenge, isNewer } = opened(
      duelFragment(later, { ...known, likeness, manner, land }),
    );
    expect(isNewer).toBe(true);
    expect(challenge).toMatchObject({
      likeness: { walker: content.firstWalker, skin: null, skills: ["rend"], boons: [] },
      manner: { rhythms: manner.rhythms, greeting: numbering.greetings[0] },
      land: { biome: content.route[0].biome },
      toBeat: BOUT,
    });
  });

  test("opens whole if it has only added digits, and says that there is more", () => {
    const [{ packed }] = readLinks(duelFragment(numbering, known));
    const highest = {
      ...ANSWER,
      rivalry: { ...ANSWER.rivalry, receiver: ANSWER.rivalry.receiver + 1 },
    };
    const [next] = readLinks(duelFragment(numbering, { ...known, answer: highest }));
    const above = (next.packed - packed) * BigInt(MOST_COUNTED + 1);
    expect(opened(fragmentFor(packed + 7n * above))).toEqual({ challenge: known, isNewer: true });
  });
});

describe("any well-formed link, however forged,", () => {
  // Most numbers name things that don't exist, so half of the links are made of things that do.
  const forged = fc.oneof(
    fc.bigInt({ min: 0n, max: 1n << 700n }).map((packed) => opened(fragmentFor(packed)).challenge),
    fc.string().map((seed) => randomChallenge(content, seed)),
  );

  test("gives fair rhythms, and a fight that ends whatever is played", () => {
    fc.assert(
      fc.property(forged, fc.nat(), fc.boolean(), (challenge, habit, isPerfect) => {
        challenge.manner.rhythms.forEach(expectFair);
        let state = newDuel(content, challenge);
        let commands = 0;
        for (; state.phase.kind !== "ended" && commands < 3000; commands++) {
          const choices = choicesOf({ content, state });
          const isBlow = state.phase.kind === "parry";
          const choice =
            isBlow && isPerfect ? 0 : (habit + (isBlow ? commands : 0)) % choices.length;
          state = step(content, state, choices[choice]).state;
        }
        expect(state.phase.kind).toBe("ended");
      }),
      { seed: 2, numRuns: 150 },
    );
  });

  test("can be won with no timing", () => {
    fc.assert(
      fc.property(forged, (challenge) =>
        canBeWonUntimed(content, newDuel(content, challenge), 200),
      ),
      { seed: 3, numRuns: 200 },
    );
  });
});
