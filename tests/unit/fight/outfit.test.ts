import { expect, test } from "vitest";
import { content } from "../../../src/content/index.ts";
import { SKINS } from "../../../src/look/skins.ts";
import { weaponOutline } from "../../../src/look/weapons.ts";
import { buildFrom } from "../../../src/sim/begin.ts";
import { FINISHES } from "../../../src/stage/hero/finishes.ts";
import { outfitOf } from "../../../src/stage/hero/outfit.ts";
import { ARMOURS, BOOTS, CHARMS, HELMS } from "../../../src/stage/hero/wardrobe.ts";

const wearing = (...gear) =>
  outfitOf({ build: buildFrom(content, { kit: { gear, supplies: {} } }), skin: null }, content);

test("every item base has a worn outline", () => {
  for (const [id, { slot }] of Object.entries(content.bases)) {
    const outfit = wearing(id);
    const outlines = { armour: ARMOURS, helm: HELMS, boots: BOOTS, charm: CHARMS }[slot];
    if (slot === "weapon") expect(weaponOutline(outfit.weapon), id).toMatch(/^M.+Z$/);
    else expect(outlines[outfit[slot]], id).toBeDefined();
  }
});

test.each(Object.keys(content.sets))(
  "two pieces of %s bring its element, and one does not",
  (set) => {
    const piece = (slot) =>
      Object.keys(content.bases).find(
        (id) => content.bases[id].set === set && content.bases[id].slot === slot,
      );
    expect(wearing(piece("weapon")).element).toBeNull();
    expect(wearing(piece("weapon"), piece("armour")).element).toBe(content.sets[set].element);
  },
);

test("the starting kit looks the same before the content has loaded", () => {
  expect(outfitOf({ build: null, skin: null }, null)).toEqual(
    wearing(...content.walkers.wayfarer.kit.gear),
  );
});

test("every skin has a finish", () => {
  expect(Object.keys(FINISHES)).toEqual([...SKINS]);
});
