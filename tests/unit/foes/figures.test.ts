import { describe, expect, test } from "vitest";
import { content } from "../../../src/content/index.ts";
import type { FoePose } from "../../../src/stage/figure.ts";
import { placeBones, jointsFor, REST } from "../../../src/stage/foes/posing.ts";
import { artOf } from "../../../src/stage/foes/roster.ts";
import type { Figures } from "../../../src/stage/foes/script.ts";
import { buildSkeleton, type Skeleton } from "../../../src/stage/foes/skeleton.ts";
import { difference, shadowOf } from "./shadow.ts";

const files = import.meta.glob<Figures>("../../../src/stage/foes/art/*.ts", {
  import: "figures",
  eager: true,
});
const drawn = Object.values(files).flatMap((figures) => Object.entries(figures));
const skeletons = drawn.map(([id, art]) => [id, buildSkeleton(art)] as const);
const isWarden = (id: string) => content.foes[id]?.archetype === "warden";

function posed({ bones }: Skeleton, pose: Partial<FoePose>, seconds = 0, life = 0) {
  const joints = jointsFor(bones);
  placeBones(bones, joints, { ...REST, ...pose }, seconds, life);
  return joints;
}

const numbersOf = (joints: ReturnType<typeof posed>) =>
  joints.flatMap(({ x, y, turn, wide, tall, alpha }) => [x, y, turn, wide, tall, alpha]);

const shadow = (skeleton: Skeleton, pose: Partial<FoePose> = {}, lit = false) =>
  shadowOf(skeleton, posed(skeleton, pose), lit);

test("every foe has a figure that loads, and every figure has a foe", async () => {
  expect(drawn.map(([id]) => id).sort()).toEqual(Object.keys(content.foes).sort());
  for (const [id, art] of drawn) expect(await artOf(id)).toBe(art);
});

test("a foe with no figure is refused by name", async () => {
  await expect(artOf("greenway")).rejects.toThrow('"greenway" has no figure');
  await expect(artOf("nobody")).rejects.toThrow('"nobody" has no figure');
});

test("no two outlines are alike at 64 pixels", () => {
  const shadows = skeletons.map(([id, skeleton]) => [id, shadow(skeleton)] as const);
  const alike = shadows.flatMap(([id, one], index) =>
    shadows
      .slice(0, index)
      .filter(([, other]) => difference(one, other) < 0.33)
      .map(([otherId]) => `${id} and ${otherId}`),
  );
  expect(alike).toEqual([]);
});

describe.each(skeletons)("%s", (id, skeleton) => {
  const idle = shadow(skeleton);

  test("each pose is finite and changes its outline, and a wind-up changes it greatly", () => {
    const least = { windUp: 0.35, strike: 0.35, call: 0.15, hurt: 0.15, reel: 0.15, death: 0.5 };
    for (const [key, change] of Object.entries(least)) {
      for (const weight of [0.3, 1])
        expect(
          numbersOf(posed(skeleton, { [key]: weight, phase: 1.5 }, 7, 1)).every(Number.isFinite),
        ).toBe(true);
      expect.soft(difference(idle, shadow(skeleton, { [key]: 1 })), key).toBeGreaterThan(change);
    }
  });

  test("it stirs while idle", () => {
    expect(numbersOf(posed(skeleton, {}, 1, 1))).not.toEqual(numbersOf(posed(skeleton, {}, 2, 1)));
  });

  test("its blow lands in front of it, at the hero's chest", () => {
    expect(skeleton.reach.x).toBeLessThan(-15);
    expect(Math.abs(skeleton.reach.y + 60)).toBeLessThan(12);
  });

  test("it fits a phone", () => {
    const { left, right, top, bottom } = skeleton.box;
    const [least, most] = isWarden(id) ? [220, 285] : [45, 165];
    expect(-top).toBeGreaterThan(least);
    expect(bottom - top).toBeLessThan(most);
    expect(right - left).toBeLessThan(isWarden(id) ? 255 : 175);
  });
});

test.each(skeletons.filter(([id]) => isWarden(id)))("%s changes with each phase", (_, skeleton) => {
  for (const phase of [1, 2]) {
    const changes = [false, true].map((lit) =>
      difference(shadow(skeleton, { phase: phase - 1 }, lit), shadow(skeleton, { phase }, lit)),
    );
    expect.soft(Math.max(changes[0]! * 4, changes[1]!), `phase ${phase}`).toBeGreaterThan(0.2);
  }
});
