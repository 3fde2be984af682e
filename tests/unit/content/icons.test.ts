import { expect, test } from "vitest";
import { content } from "../../../src/content/index.ts";
import { itemIcon } from "../../../src/look/item-icons.ts";
import { values } from "./catalogue.ts";

test("every item base has an icon of its own, in well-formed path data", () => {
  const icons = values(content.bases).map((base) => itemIcon(base));
  expect(new Set(icons).size).toBe(icons.length);
  for (const icon of icons) expect(icon).toMatch(/^M[MLQaZ\d. -]+Z$/);
});
