import { expect, test } from "vitest";
import { placeBones, jointsFor, REST } from "../../../src/stage/foes/posing.ts";
import { buildSkeleton } from "../../../src/stage/foes/skeleton.ts";

const build = (bones: string) => buildSkeleton({ plan: "upright", glow: "#ffffff", bones });

test("a planted foot stays put while the body breathes, winds up and sags", () => {
  const { bones } = build(`
body: at 0 50 | oval 0 70 10 20
  leg: strand 0 50 5, -16 28, 0 6, -10 1`);
  const joints = jointsFor(bones);
  for (const pose of [{}, { windUp: 1 }, { reel: 1 }]) {
    placeBones(bones, joints, { ...REST, ...pose }, 0.7, 1);
    const foot = joints.at(-1)!;
    expect([foot.x, foot.y, foot.turn]).toEqual([0, 6, 0].map((value) => expect.closeTo(value)));
  }
});

test("one part grows at its phase, and another breaks off with all that hangs from it", () => {
  const { bones } = build(`
body: oval 0 50 10
  horn: oval 0 70 4 | from 1
  mask: oval -9 50 4 | until 2
    tassel: oval -9 40 2`);
  const joints = jointsFor(bones);
  const shown = [0, 1, 2].map((phase) => {
    placeBones(bones, joints, { ...REST, phase }, 0, 0);
    return joints.map(({ alpha }) => alpha).join("");
  });
  expect(shown).toEqual(["1011", "1111", "1100"]);
});

test("a misspelt word is refused", () => {
  expect(() => build("body: ovel 0 50 10")).toThrow('"ovel"');
});
