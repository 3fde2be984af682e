import { expect, test } from "vitest";
import { content } from "../../../src/content/index.ts";
import { MOST_BLOWS, PARRY } from "../../../src/sim/queries.ts";
import { entries, values } from "./catalogue.ts";

const BASIC = ["single", "double", "gallop", "held", "feint", "unparryable", "beam"];

/** The basic rhythms that each of a Warden's combinations is made of. */
const PARTS = {
  "held-double": ["held", "double"],
  "late-second": ["single", "held"],
  "feint-double": ["feint", "double"],
  drumroll: ["double"],
  stampede: ["gallop", "held"],
  toll: ["held"],
  "beam-quick": ["beam", "double"],
  "quick-beam": ["single", "beam"],
  "two-beams": ["beam"],
  masque: ["feint", "gallop"],
};

/**
 * From the end of the blow before. A false or hanging swing needs room before the true ring starts
 * to close, and a beam needs its whole first ring.
 */
const LEAST_GAP = { plain: 400, beam: PARRY.ring, held: PARRY.ring + 350, feint: PARRY.ring + 350 };

const rhythmsOf = (foe) => values(content.foes[foe].moves).flatMap((move) => move.rhythm ?? []);
const beatsOf = (id) => content.rhythms[id].blows.map(({ after, style }) => `${style} ${after}`);

test.each(entries(content.rhythms))("%s is fair", (_, { blows }) => {
  expect(blows.length).toBeLessThanOrEqual(MOST_BLOWS);
  expect(blows[0].after).toBeGreaterThanOrEqual(PARRY.ring);
  for (const { after, style } of blows) {
    expect(after).toBeGreaterThanOrEqual(LEAST_GAP[style]);
  }
});

test("a swarm's blows are as far apart as any others", () => {
  expect(content.tunables.combat.volleyGap).toBeGreaterThanOrEqual(400);
});

test("a combination holds only the beats of its parts", () => {
  expect(Object.keys(content.rhythms)).toEqual([...BASIC, ...Object.keys(PARTS)]);
  for (const [id, parts] of entries(PARTS)) {
    expect(parts.flatMap(beatsOf), id).toEqual(expect.arrayContaining(beatsOf(id)));
  }
});

test("no beam is met before the fourth leg", () => {
  const summonedBy = (id) =>
    [...JSON.stringify(content.foes[id]).matchAll(/"foe":"([^"]+)"/g)].map(([, foe]) => foe);
  const early = content.route.slice(0, 3).flatMap(({ biome, warden }) => {
    const { packs, elites } = content.biomes[biome];
    return [warden, content.mimic, ...[...packs, ...elites].flatMap((pack) => pack.foes)];
  });
  const beams = (foe) =>
    rhythmsOf(foe)
      .flatMap(beatsOf)
      .some((beat) => beat.startsWith("beam"));
  expect([...early, ...early.flatMap(summonedBy)].filter(beams)).toEqual([]);
  expect(beams(content.route[3].warden)).toBe(true);
});

test("the road teaches only basic rhythms, and each Warden uses only those taught by then", () => {
  const taught = new Set();
  for (const { biome, warden } of content.route) {
    for (const id of content.biomes[biome].packs.flatMap((pack) => pack.foes).flatMap(rhythmsOf))
      taught.add(id);
    const asked = rhythmsOf(warden).flatMap((id) => PARTS[id] ?? id);
    expect(
      asked.filter((id) => !taught.has(id)),
      warden,
    ).toEqual([]);
  }
  expect(taught).toEqual(new Set(BASIC));
});
