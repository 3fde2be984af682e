import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { changeProfile, mergeProfiles } from "../../../src/save/profile-schema.ts";
import { readProfile } from "../../../src/save/read-profile.ts";
import { MOST_PAST_RUNS, withSettingOut } from "../../../src/sim/pilgrimage/history.ts";
import {
  buildOfRun,
  collectionOf,
  highestWin,
  mayChoose,
  nightsOpen,
  openWalkers,
  pastRuns,
  roadFor,
  unlocksOf,
} from "../../../src/sim/pilgrimage/queries.ts";
import { poolOf } from "../../../src/sim/pools.ts";
import { NEW_PROFILE } from "../../../src/sim/profile.ts";
import { HERO } from "../../../src/sim/queries.ts";
import {
  describeOpening,
  describeUnlock,
  unlockName,
} from "../../../src/text/describe/pilgrimage.ts";
import { textIn } from "../content/descriptions.ts";
import { content, Pilgrim } from "./support.ts";

const { unlocks, pools, linkPools } = content.pilgrimage;
const having = (statistics) => ({
  ...NEW_PROFILE,
  statistics: { ...NEW_PROFILE.statistics, ...statistics },
});
const won = new Pilgrim().win();
const lost = new Pilgrim().lose();

describe("a run's end", () => {
  test("tells its route, build, greatest hit and killer", () => {
    const [run] = pastRuns(content, lost.recordedIn(NEW_PROFILE));
    const { warden } = lost.state.leg;
    const hurts = lost.steps.flatMap(({ events }) => events.filter(({ type }) => type === "hurt"));
    const dealt = hurts.filter(({ by, who }) => by === HERO && who !== HERO);
    expect(run).toMatchObject({
      outcome: "lost",
      route: [warden],
      hardest: { amount: Math.max(...dealt.map(({ amount }) => amount)), foe: warden },
      killer: { foe: warden, source: hurts.findLast(({ who }) => who === HERO).source },
    });
    expect(buildOfRun(content, run).gear).toEqual(lost.hero.build.gear);
  });

  test("tells only of the unlocks that opened during it", () => {
    const veteran = withSettingOut(content, having({ breaks: 999 }));
    const after = won.recordedIn(veteran);
    const [{ unlocked, route, killer }] = pastRuns(content, after);
    expect([unlocked, route.length, killer]).toEqual([["duellist", "wild-tally"], 5, null]);
    expect(pastRuns(content, lost.recordedIn(after))[0].unlocked).toEqual([]);
  });

  test("opens the next Night for that Walker alone, and only if it is a win", () => {
    const profile = lost.recordedIn(
      new Pilgrim({ night: 4 }).win().recordedIn(won.recordedIn(NEW_PROFILE)),
    );
    const open = ["wayfarer", "duellist"].map((walker) => nightsOpen(content, profile, walker));
    expect([highestWin(won.recordedIn(profile), "wayfarer"), open]).toEqual([4, [5, 1]]);
    expect(
      [5, 6].map((night) => mayChoose(content, profile, { walker: "wayfarer", night })),
    ).toEqual([true, false]);
    expect(nightsOpen(content, { ...profile, nightsWon: { magpie: 12 } }, "magpie")).toBe(12);
    expect(lost.recordedIn(NEW_PROFILE).nightsWon).toEqual({});
  });
});

describe("the history", () => {
  const [record] = lost.recordedIn(NEW_PROFILE).pastRuns;
  const runs = (name, count, from) =>
    Array.from({ length: count }, (_, index) => ({
      ...record,
      id: name + index,
      at: from + 2 * index,
    }));

  test("keeps the last fifty, newest first even if the clock has gone back", () => {
    const full = { ...NEW_PROFILE, pastRuns: runs("old", MOST_PAST_RUNS, 5000) };
    const listed = pastRuns(content, won.recordedIn(full, 1));
    expect([listed.length, listed[0].outcome, listed.at(-1).id]).toEqual([50, "won", "old1"]);
  });

  test("merges between devices by time, with each Walker's highest win and all that was found", () => {
    const device = (name, from, nightsWon) =>
      changeProfile(
        { profile: NEW_PROFILE, tallies: {} },
        (profile) => ({
          ...profile,
          nightsWon,
          pastRuns: runs(name, 30, from),
          found: { ...profile.found, boons: [name] },
        }),
        name,
      );
    const [a, b] = [
      device("a", 0, { wayfarer: 3, magpie: 1 }),
      device("b", 1, { wayfarer: 2, duellist: 5 }),
    ];
    const both = mergeProfiles(a, b);
    expect([mergeProfiles(b, a), mergeProfiles(both, a)]).toEqual([both, both]);
    expect(both.profile).toMatchObject({
      nightsWon: { wayfarer: 3, magpie: 1, duellist: 5 },
      found: { boons: ["a", "b"] },
    });
    expect(both.profile.pastRuns.map(({ at }) => at)).toEqual(
      Array.from({ length: 50 }, (_, at) => at + 10),
    );
  });

  test("lists nothing that only a newer version knows", () => {
    const strange = [
      { ...record, id: "walker", walker: "ferrywoman" },
      { ...record, boons: ["pyre", "later"], killer: { ...record.killer, foe: "later" } },
    ];
    expect(pastRuns(content, { ...NEW_PROFILE, pastRuns: strange })).toMatchObject([
      { id: record.id, boons: ["pyre"], killer: null },
    ]);
  });
});

describe("unlocks", () => {
  test("leave a newcomer one Walker, and in the end give all that a journey has", () => {
    expect(openWalkers(content, NEW_PROFILE)).toEqual(["wayfarer"]);
    expect(roadFor(content, NEW_PROFILE, "wayfarer", 1, "s").pools).toEqual([]);
    const all = poolOf(content, { pools: [...pools, ...linkPools] });
    for (const kind of ["boons", "tales"])
      expect(all[kind].toSorted()).toEqual(content.pools.common[kind].toSorted());
    expect(all.keepsakes.toSorted()).toEqual(Object.keys(content.keepsakes).toSorted());
  });

  test("count what a profile of format 1 has done", () => {
    const folder = new URL("../save/fixtures/0.1.0/database.txt", import.meta.url);
    const records = readFileSync(folder, "utf8")
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line));
    const [, stored] = records.find(([key]) => key === "profile");
    const { status, profile } = readProfile(stored);
    const { wardens } = stored.profile.statistics;
    const near = unlocksOf(content, profile).find(({ id }) => id === "keepsakes-near");
    expect([status, wardens > 0, near.count]).toEqual(["good", true, wardens]);
    expect(openWalkers(content, having({ wardens: 2 }))).toEqual(["wayfarer", "duellist"]);
  });

  test.each(["en", "fr"])("each say what opens them in %s", async (language) => {
    const text = await textIn(language);
    await text.need(["nights"]);
    const said = Object.keys(unlocks).map((id) =>
      [unlockName, describeUnlock, describeOpening]
        .map((say) => say(text, content, id))
        .join(" | "),
    );
    await expect(`${said.join("\n")}\n`).toMatchFileSnapshot(`../golden/unlocks-${language}.txt`);
  });
});

test("the collection has whatever a hero has held, and an evolution's halves with it", () => {
  const run = new Pilgrim()
    .given({ hero: { build: { boons: ["supernova"] } } })
    .reachWarden()
    .slay();
  const { warden } = run.state.leg;
  run.do("trophy", { warden, take: "move" });
  const shelves = Object.entries(collectionOf(content, run.recordedIn(NEW_PROFILE)));
  const found = shelves.map(([shelf, finds]) => [
    shelf,
    finds.flatMap((it) => (it.found ? it.id : [])),
  ]);
  expect(Object.fromEntries(found)).toEqual({
    boons: ["sunburst", "pyre"],
    evolutions: ["supernova"],
    moves: [content.foes[warden].trophies.move],
    keepsakes: [],
  });
});
