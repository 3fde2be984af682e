import { expect, test } from "vitest";
import { content } from "../../../src/content/index.ts";
import { itemIcon } from "../../../src/look/item-icons.ts";
import { WEAPONS } from "../../../src/look/weapons.ts";
import { WORN } from "../../../src/look/worn-outlines.ts";

test("every item base has an icon of its own, in well-formed path data", () => {
  const icons = Object.keys(content.bases).map(itemIcon);
  expect(new Set(icons).size).toBe(icons.length);
  for (const icon of icons) expect(icon).toMatch(/^M[MLQaZ\d. -]+Z$/);
});

test("each outline is of an item base, and stands in that base's kind or family", () => {
  const drawn = Object.entries({ ...WEAPONS, ...WORN }).flatMap(([group, { own }]) =>
    Object.keys(own).map((id) => `${group}/${id}`),
  );
  const known = Object.entries(content.bases).map(([id, it]) => `${it.kind ?? it.family}/${id}`);
  expect(drawn.toSorted()).toEqual(known.toSorted());
});
