import { readFileSync } from "node:fs";
import { expect, test } from "@playwright/test";

test("the credits name every package that ships, under its own licence", () => {
  const headings = readFileSync("dist/licences.txt", "utf8").matchAll(
    /^## (\S+) - \S+ \((.+)\)$/gm,
  );
  const shipped = [...headings].map(
    ([, name, licence]) => `${name.replace(/^(@lit\/|lit-).*/, "lit")} ${licence}`,
  );
  const works = Object.values(JSON.parse(readFileSync("src/ui/credits.json", "utf8"))).flat();
  expect(new Set(works.map((work) => `${work.package} ${work.licence}`))).toEqual(new Set(shipped));
});
