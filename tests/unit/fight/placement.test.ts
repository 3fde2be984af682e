import { expect, test } from "vitest";
import { content } from "../../../src/content/index.ts";
import { overlap, placeFoes, placeHero, plateOver } from "../../../src/stage/fight/placement.ts";
import { artOf } from "../../../src/stage/foes/roster.ts";
import { buildSkeleton } from "../../../src/stage/foes/skeleton.ts";

const boxes = {};
for (const id of Object.keys(content.foes)) boxes[id] = buildSkeleton(await artOf(id)).box;

const summonsOf = (id) =>
  [...JSON.stringify(content.foes[id]).matchAll(/"foe":"(.+?)"/g)].map((found) => found[1]);
const packs = [
  ...Object.values(content.biomes).flatMap(({ packs, elites }) =>
    [...packs, ...elites].map(({ foes }) => foes),
  ),
  ...Object.keys(content.foes).flatMap((id) => {
    const [summon] = summonsOf(id);
    return summon ? [[id], [id, summon, summon], [id, summon, summon, summon]] : [[id]];
  }),
  Array(6).fill("dusk-moth"),
  Array(6).fill("forge-imp"),
];

test.each([
  ["320×568", { top: 76, right: 320, ground: 322 }],
  ["390×844", { top: 90, right: 390, ground: 535 }],
  ["844×390", { top: 70, right: 514, ground: 362 }],
  ["2560×1440", { top: 110, right: 2560, ground: 1150 }],
])("every pack fits a %s window, with no two plates colliding", (_, field) => {
  const hero = placeHero(field).spot;
  const faults = packs.flatMap((pack) => {
    const entrants = pack.map((id) => ({
      box: boxes[id],
      warden: content.foes[id].archetype === "warden",
    }));
    const spots = placeFoes(field, entrants).map(({ spot }) => spot);
    const plates = spots.map((spot) => plateOver(spot, pack.length));
    return spots.flatMap((spot, index) => {
      const plate = plates[index];
      const found = {
        "is too small": Math.max(spot.width, spot.bottom - spot.top) < 30,
        "leaves no room above": spot.top < field.top + 55,
        "is underground": spot.bottom > field.ground + 12,
        "has its plate outside": plate.left < 0 || plate.right > field.right + 0.01,
        "stands on the hero": spot.bottom > hero.top && spot.x < hero.x + hero.width,
        "has a plate over another": plates.slice(0, index).some((other) => overlap(other, plate)),
      };
      return Object.keys(found).flatMap((fault) =>
        found[fault] ? `${pack.join()}: ${index} ${fault}` : [],
      );
    });
  });
  expect(faults).toEqual([]);
});
