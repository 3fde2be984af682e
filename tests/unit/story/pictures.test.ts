import { describe, expect, test } from "vitest";
import { musicFor } from "../../../src/audio/score.ts";
import { STEPS_PER_BAR, stepsOf } from "../../../src/audio/track.ts";
import { content } from "../../../src/content/index.ts";
import { passingOf } from "../../../src/play/ending.ts";
import { jointsFor, placeBones, REST } from "../../../src/stage/foes/posing.ts";
import { buildSkeleton } from "../../../src/stage/foes/skeleton.ts";
import { TALE_ART } from "../../../src/stage/story/art/tales.ts";
import { VISITOR_ART } from "../../../src/stage/story/art/visitors.ts";
import { dialsAt, lengthOf, OPENING } from "../../../src/stage/story/ending/dials.ts";
import { shotOf } from "../../../src/stage/story/ending/shots.ts";
import { difference, shadowOf } from "../foes/shadow.ts";

const { story, tales, route } = content;

function posed({ bones }, seconds = 0, phase = 0) {
  const joints = jointsFor(bones);
  placeBones(bones, joints, { ...REST, phase }, seconds, 1);
  return joints;
}

const placesOf = (joints) => joints.map(({ x, y, turn, tall, alpha }) => [x, y, turn, tall, alpha]);

describe("the tales' pictures", () => {
  const skeletons = Object.entries(TALE_ART).map(([id, art]) => [id, buildSkeleton(art)] as const);

  test("every tale has one, and every one has a tale", () => {
    expect(Object.keys(TALE_ART).sort()).toEqual(Object.keys(tales).sort());
  });

  test("no two are alike at 64 pixels", () => {
    const shadows = skeletons.map(([id, it]) => [id, shadowOf(it, posed(it), false)] as const);
    const alike = shadows.flatMap(([id, one], index) =>
      shadows
        .slice(0, index)
        .filter(([, other]) => difference(one, other) < 0.3)
        .map(([otherId]) => `${id} and ${otherId}`),
    );
    expect(alike).toEqual([]);
  });

  test.each(skeletons)(
    "%s stirs, fits a lane, and changes only by its own choices",
    (id, skeleton) => {
      const { left, right, top } = skeleton.box;
      const { changedBy = [] } = TALE_ART[id];
      expect(placesOf(posed(skeleton, 1))).not.toEqual(placesOf(posed(skeleton, 2)));
      expect(right - left).toBeLessThan(190);
      expect(-top).toBeLessThan(160);
      expect(tales[id].choices.map((choice) => choice.id)).toEqual(
        expect.arrayContaining(changedBy),
      );
      const changes = `${placesOf(posed(skeleton, 1, 1))}` !== `${placesOf(posed(skeleton, 1))}`;
      expect(changes).toBe(changedBy.length > 0);
    },
  );
});

test("every traveller has a figure for a fight", () => {
  expect(Object.keys(VISITOR_ART).sort()).toEqual(Object.keys(story.travellers).sort());
  for (const art of Object.values(VISITOR_ART))
    expect(buildSkeleton(art).box.top).toBeLessThan(-40);
});

describe("the ending", () => {
  const wardens = passingOf(route).length;
  const idsOf = (part, passages) => passages.map(({ id }) => `${part}.${id}`);
  const credits = ["title", ...Array(wardens).keys(), "home"].map((id) => `credits.${id}`);
  const ways = Object.entries(story.endings).map(([id, ending]) => [
    id,
    [
      ...idsOf("prelude", story.prelude),
      "choice",
      ...idsOf(id, ending.passages),
      ...(ending.credits ? credits : []),
    ],
  ]);
  const lastFrame = (ids, afterKeeper) =>
    ids.reduce((dials, id) => dialsAt(dials, shotOf(id, afterKeeper, wardens)), OPENING);

  test.each(ways)(
    "each passage of %s has a shot that moves, and a tune of whole bars",
    (_, ids) => {
      for (const id of ids) {
        if (id !== "choice") expect(lengthOf(shotOf(id, false, wardens)), id).toBeGreaterThan(2);
        const { lead, chords } = musicFor(id).theme;
        expect(stepsOf(lead), id).toHaveLength(stepsOf(chords).length * STEPS_PER_BAR);
      }
    },
  );

  test("each way leaves the lantern in other hands", () => {
    const holders = ways.map(([, ids]) => {
      const { withHero, onHook } = lastFrame(ids, false);
      return `${withHero} ${onHook}`;
    });
    expect(new Set(holders).size).toBe(ways.length);
  });

  test("after a keeper, the First Walker is awake and has the lantern by the choice", () => {
    const prelude = idsOf("prelude", story.prelude);
    expect(lastFrame(prelude.slice(0, 1), true)).toMatchObject({ sleep: 1, withKeeper: 1 });
    expect(lastFrame(prelude, true)).toMatchObject({
      sleep: 0,
      kneel: 1,
      withKeeper: 0,
      keeper: 0,
    });
  });
});
