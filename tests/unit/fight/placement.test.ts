import { expect, test } from "vitest";
import { content } from "../../../src/content/index.ts";
import {
  flies,
  overlap,
  placeHero,
  plateFor,
  plateOver,
  trunk,
} from "../../../src/stage/fight/field.ts";
import { placeFoes } from "../../../src/stage/fight/placement.ts";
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

function arrange(field, pack) {
  const entrants = pack.map((id) => ({
    box: boxes[id],
    warden: content.foes[id].archetype === "warden",
  }));
  const { places, ledge } = placeFoes(field, entrants);
  return entrants.map((entrant) => {
    const { spot, y, scale } = places.get(entrant);
    const plate = plateOver(spot, plateFor(field, pack.length, entrant.warden));
    const body = trunk({ ...spot, top: y + entrant.box.top * scale });
    return { ...entrant, spot, y, plate, body, ledge };
  });
}

test.each([
  ["320×568", { top: 76, right: 320, ground: 322, text: 1 }],
  ["390×844", { top: 90, right: 390, ground: 535, text: 1 }],
  ["390×844, with large text,", { top: 110, right: 390, ground: 470, text: 1.3 }],
  ["844×390", { top: 70, right: 514, ground: 362, text: 1 }],
  ["2560×1440", { top: 110, right: 2560, ground: 1150, text: 1 }],
])("every pack fits a %s window, with each foe and plate in the clear", (_, field) => {
  const hero = placeHero(field).spot;
  const roomy = field.ground - field.top > 400;
  const faults = packs.flatMap((pack) =>
    arrange(field, pack).flatMap(({ box, warden, spot, y, plate, body, ledge }, index, all) => {
      const others = all.toSpliced(index, 1);
      const peers = others.filter((other) => !other.warden);
      const found = {
        "is too small": Math.max(spot.width, spot.bottom - spot.top) < (roomy ? 44 : 30),
        "is underground": spot.bottom > field.ground + 12,
        "stands on air":
          !warden && !flies(box) && y < field.ground && (y !== ledge?.y || body.left < ledge.x),
        "has its plate outside":
          plate.left < 0 || plate.right > field.right + 0.01 || plate.top < field.top - 1,
        "stands on the hero": spot.bottom > hero.top && spot.x < hero.x + hero.width,
        "is over the hero": roomy && !warden && body.left < hero.x + hero.width / 2,
        "merges with another": !warden && peers.some((other) => overlap(other.body, body)),
        "has a plate over another": others.some((other) => overlap(other.plate, plate)),
        "has a plate over a neighbour":
          !warden && peers.some((other) => overlap(other.body, plate)),
      };
      return Object.keys(found).flatMap((fault) =>
        found[fault] ? `${pack.join()}: ${index} ${fault}` : [],
      );
    }),
  );
  expect(faults).toEqual([]);
});
