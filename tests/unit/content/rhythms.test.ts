import { expect, test } from "vitest";
import { content } from "../../../src/content/index.ts";
import { MOST_BLOWS, PARRY } from "../../../src/sim/queries.ts";
import { entries, values } from "./catalogue.ts";

const BASIC = ["single", "double", "gallop", "held", "feint", "unparryable"];

/** The basic rhythms that each of a Warden's combinations is made of. */
const PARTS = {
  "held-double": ["held", "double"],
  "late-second": ["single", "held"],
  "feint-double": ["feint", "double"],
  drumroll: ["double"],
  stampede: ["gallop", "held"],
  toll: ["held"],
  masque: ["feint", "gallop"],
};

const rhythmsOf = (foe) => values(content.foes[foe].moves).flatMap((move) => move.rhythm ?? []);
const beatsOf = (id) => content.rhythms[id].blows.map(({ after, style }) => `${style} ${after}`);

test.each(entries(content.rhythms))("%s is fair", (_, { blows }) => {
  expect(blows.length).toBeLessThanOrEqual(MOST_BLOWS);
  expect(blows[0].after).toBeGreaterThanOrEqual(PARRY.ring);
  for (const { after, style } of blows) {
    // A false or hanging swing needs room before the true ring starts to close.
    expect(after).toBeGreaterThanOrEqual(style === "plain" ? 400 : PARRY.ring + 350);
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
