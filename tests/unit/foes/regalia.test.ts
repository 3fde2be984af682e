import { describe, expect, test } from "vitest";
import { content } from "../../../src/content/index.ts";
import type { WeaponKind } from "../../../src/sim/types/index.ts";
import type { FoePose } from "../../../src/stage/figure.ts";
import { jointsFor, placeBones, REST } from "../../../src/stage/foes/posing.ts";
import { buildSkeleton, type Skeleton } from "../../../src/stage/foes/skeleton.ts";
import { GRIPS } from "../../../src/stage/likeness/grips.ts";
import { regaliaOf } from "../../../src/stage/likeness/regalia.ts";
import { difference, shadowOf } from "./shadow.ts";

const worn = Object.values(content.bases).filter(({ slot }) => slot === "armour");
const ARMOURS = [...new Set(worn.map(({ family }) => family!))];
const KINDS = Object.keys(GRIPS) as WeaponKind[];
const BIOMES = Object.keys(content.biomes);
const WALKERS = Object.keys(content.walkers);

function regalia(biome: string, armour: string, kind: WeaponKind, walker = "wayfarer", boons = 0) {
  return buildSkeleton(
    regaliaOf({ outfit: { walker, armour, kind }, biome, boons, glow: "#ffffff" }),
  );
}

function shadow(skeleton: Skeleton, pose: Partial<FoePose> = {}) {
  const joints = jointsFor(skeleton.bones);
  placeBones(skeleton.bones, joints, { ...REST, ...pose }, 0, 0);
  return shadowOf(skeleton, joints, false);
}

function leastDifference(shadows: Set<number>[]) {
  return Math.min(
    ...shadows.flatMap((one, at) => shadows.slice(0, at).map((it) => difference(one, it))),
  );
}

// Between them these have every land, armour, kind of weapon, Walker and number of boons.
const HEROES = BIOMES.map((biome, at) => {
  const [armour, kind] = [ARMOURS[at % ARMOURS.length]!, KINDS[at % KINDS.length]!];
  return { biome, armour, kind, walker: WALKERS[at % WALKERS.length], boons: at % 4 };
});

describe.each(HEROES)("a $walker of $biome in $armour, with a $kind", (hero) => {
  const skeleton = regalia(hero.biome, hero.armour, hero.kind, hero.walker, hero.boons);

  test("is of a Warden's size, and lands its blow at the hero's chest", () => {
    const { box, reach } = skeleton;
    expect(-box.top).toBeGreaterThan(220);
    expect(box.bottom - box.top).toBeLessThan(290);
    expect(box.right - box.left).toBeLessThan(255);
    if (hero.kind !== "bow") expect(Math.abs(reach.y + 60)).toBeLessThan(12);
  });

  test("has an outline of its own for each wind-up, for each other pose and for its second phase", () => {
    const windUps = [
      {},
      { windUp: 1 },
      { windUp: 1, held: 1 },
      { windUp: 1, feint: 1 },
      { beam: 1 },
    ];
    expect(leastDifference(windUps.map((pose) => shadow(skeleton, pose)))).toBeGreaterThan(0.15);
    const least = { strike: 0.35, call: 0.15, hurt: 0.15, reel: 0.15, death: 0.5 };
    for (const [key, change] of Object.entries(least))
      expect
        .soft(difference(shadow(skeleton), shadow(skeleton, { [key]: 1 })), key)
        .toBeGreaterThan(change);
    expect(difference(shadow(skeleton), shadow(skeleton, { phase: 2 }))).toBeGreaterThan(0.06);
  });
});

test("no two lands, and no two armours, give the same outline", () => {
  const lands = BIOMES.map((biome) => shadow(regalia(biome, "cloak", "sword")));
  const armours = ARMOURS.map((armour) => shadow(regalia("greenway", armour, "sword")));
  expect(leastDifference(lands)).toBeGreaterThan(0.15);
  expect(leastDifference(armours)).toBeGreaterThan(0.15);
});
