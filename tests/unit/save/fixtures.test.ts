import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { unpack } from "../../../src/save/parcel.ts";
import { isSound } from "../../../src/save/read-run.ts";
import { content, wander } from "./support.ts";

// Each folder holds what one release exported. They are never rewritten: every later one must open them.
const FIXTURES = new URL("fixtures/", import.meta.url);
const read = (path) => readFileSync(new URL(path, FIXTURES), "utf8");
const saves = readdirSync(FIXTURES).flatMap((version) =>
  Object.entries(JSON.parse(read(`${version}/facts.json`))).map(([name, facts]) => [
    `${version}/${name}`,
    facts,
  ]),
);

test.each(saves)("%s opens with no repair, and plays on", async (name: string, facts) => {
  const { runs, profile } = await unpack(content, read(`${name}.txt`));
  const { status, state } = runs.get(1);
  expect(status).toBe("good");
  expect({
    phase: state.phase.kind,
    leg: state.leg.number,
    level: state.hero.build.level,
    gold: state.hero.gold,
    bag: state.hero.bag.length,
    kills: profile.statistics.kills,
  }).toEqual(facts);
  for (const later of wander(name, 20, state)) expect(isSound(content, later.state)).toBe(true);
});
