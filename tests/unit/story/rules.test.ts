import { describe, expect, test } from "vitest";
import { content } from "../../../src/content/index.ts";
import { profileToFormat2 } from "../../../src/save/migrate-profile.ts";
import { changeProfile, mergeProfiles, PROFILE } from "../../../src/save/profile-schema.ts";
import { newJourney } from "../../../src/sim/begin.ts";
import { newDaily } from "../../../src/sim/daily/begin.ts";
import { newPilgrimage } from "../../../src/sim/pilgrimage/begin.ts";
import { summaryOf } from "../../../src/sim/pilgrimage/queries.ts";
import { NEW_PROFILE } from "../../../src/sim/profile.ts";
import { choicesOf, foeOf, modeOf, refusalOf, travellerIn } from "../../../src/sim/queries.ts";
import { likenessOf } from "../../../src/sim/rivals/likeness.ts";
import { step } from "../../../src/sim/step.ts";
import { flagsOf, recalled } from "../../../src/sim/story/memory.ts";
import * as story from "../../../src/sim/story/queries.ts";
import { merged } from "../support/plain-content.ts";
import { Life } from "./life.ts";

/** A player with nothing left to seek, who therefore loses no fight. */
const winner = (name) => new Life(name, { has: () => true, add() {} });
const atEnding = ({ phase }) => phase.kind === "ending";
const withFlags = (flags) => merged(NEW_PROFILE, { story: { flags } });
const rowsOf = (state) =>
  Array.from({ length: state.leg.rows }, (_, at) => modeOf(state).row({ content, state }, at));
const ALL_BEATEN = content.route.map(({ warden }) => `beaten/${warden}`);

/** The step that enters the first Warden's fight. */
function challenge(state) {
  const warden = { kind: "warden", pack: { foes: [state.leg.warden] } };
  const atGate = {
    ...state,
    phase: { kind: "road" },
    row: state.leg.rows,
    ahead: [[warden, warden, warden]],
  };
  return step(content, atGate, { type: "lane", lane: 1 }).state;
}

test("there are forty tales besides three travellers' five meetings", () => {
  const tales = Object.keys(content.tales).filter((id) => !travellerIn(content, id));
  expect(tales.length).toBeGreaterThanOrEqual(40);
  expect(Object.values(content.story.travellers).map(({ length }) => length)).toEqual([5, 5, 5]);
});

test.each(Object.keys(content.walkers))(
  "the %s has words with three Wardens, and a tale",
  (walker) => {
    const isOwn = ({ needs }) => needs?.walker === walker;
    expect(content.story.lines.filter(isOwn).length).toBeGreaterThanOrEqual(3);
    expect(Object.values(content.tales).some(isOwn)).toBe(true);
  },
);

describe("speech", () => {
  const state = challenge(newJourney(content, "speech"));
  const greet = (profile) =>
    story.speechAt({ content, state }, profile, { type: "fightBegun", kind: "warden" }).line;
  const after = (outcome) =>
    merged(NEW_PROFILE, {
      story: { lastFights: [{ warden: state.leg.warden, outcome, order: 1 }] },
    });

  test.each(["won", "lost"])(
    "remembers a fight %s, and repeats nothing while more is unheard",
    (outcome) => {
      let profile = after(outcome);
      const heard = Array.from({ length: 6 }, () => {
        const line = greet(profile);
        profile = story.withHeard(profile, line);
        return line.split(".")[1];
      });
      const round = ["meeting-1", `after-${outcome}`, "meeting-2"];
      expect(heard).toEqual([...round, ...round]);
    },
  );

  test("a Walker says each of its own lines once", () => {
    const rest = (profile) => story.speechAt({ content, state }, profile, { type: "rested" });
    const once = story.withHeard(NEW_PROFILE, rest(NEW_PROFILE).line);
    expect(rest(story.withHeard(once, rest(once).line))).toBeNull();
  });
});

describe("flags", () => {
  test("move nothing on a shared road but which tale waits in an Unknown lane", () => {
    let [same, moved] = [0, 0];
    for (let seed = 0; seed < 60; seed++) {
      const road = { walker: "wayfarer", night: 1, seed: `road${seed}`, pools: [] };
      const [mine, theirs] = [["told/snared-wolf"], ALL_BEATEN].map((flags) =>
        rowsOf(newPilgrimage(content, road, { flags })).flat(),
      );
      for (const [at, lane] of theirs.entries()) {
        const isRare =
          lane.tale && (content.tales[lane.tale].needs || travellerIn(content, lane.tale));
        if (isRare) moved++;
        else expect(lane).toEqual(mine[at]);
        if (lane.tale && !isRare) same++;
      }
    }
    expect(Math.min(same, moved)).toBeGreaterThan(10);
  });

  test("never reach the Daily Road", () => {
    const state = newDaily(content, "2027-03-10");
    expect(recalled({ content, state }, withFlags(["wolf-freed"]))).toBe(state);
    expect(challenge({ ...state, flags: ["wolf-freed"] }).leg.rules).toEqual(state.leg.rules);
  });

  test("raised in another run reach a waiting journey, and clear a meeting from its road", () => {
    const hasSnare = ({ ahead }) => ahead.flat().some(({ tale }) => tale === "snared-wolf");
    const state = Array.from({ length: 20 }, (_, seed) => newJourney(content, `${seed}`)).find(
      hasSnare,
    );
    const profile = withFlags(["told/snared-wolf", "wolf-killed"]);
    const told = recalled({ content, state }, profile);
    expect([hasSnare(told), told.flags]).toEqual([false, profile.story.flags]);
    expect(recalled({ content, state: told }, profile)).toBe(told);
  });

  test("bring the freed wolf to one Warden's fight, and no second", () => {
    const first = challenge(newJourney(content, "wolf", "wayfarer", ["wolf-freed"]));
    expect(first.fight.companions).toMatchObject([{ kind: "wolf" }]);
    expect(
      challenge(newJourney(content, "wolf", "wayfarer", first.flags)).fight.companions,
    ).toBeUndefined();
  });

  test("merge between devices, and two ways through one meeting still leave a choice", () => {
    const [kind, cruel] = ["wolf-freed", "wolf-killed"].map((flag) =>
      changeProfile({ profile: NEW_PROFILE, tallies: {} }, () => withFlags([flag]), flag),
    );
    const { profile } = mergeProfiles(kind, cruel);
    expect(profile).toEqual(mergeProfiles(cruel, kind).profile);
    const state = newJourney(content, "both", "wayfarer", flagsOf(content, profile));
    const atFire = { ...state, phase: { kind: "tale", tale: "wolf-at-fire" } };
    expect(story.choicesInTale({ content, state: atFire }).map(({ id }) => id)).toEqual([
      "bury",
      "drive",
    ]);
  });
});

describe("the ending", () => {
  test.each(["walk-on", "take-lantern"])("%s leaves a journey to go on", (ending) => {
    const life = winner(ending);
    life.play(life.journey("wayfarer", 19).state, atEnding);
    const view = { content, state: life.state };
    expect(choicesOf(view)).toHaveLength(2);
    expect(refusalOf(view, { type: "end", ending: "hang-it-up" })).toBe("barred");
    life.play(life.do({ type: "end", ending }).state, ({ leg }) => leg.number > 21);
    const seen = story.endingsOf(story.standpointIn(content, life.profile)).filter((it) => it.seen);
    expect([life.state.leg.number, seen.map(({ id }) => id)]).toEqual([22, [ending]]);
  });

  test("whoever takes the lantern keeps Road's End, with their own skills, until relieved", () => {
    const life = winner("keeper").pilgrimage("duellist", atEnding);
    const likeness = likenessOf(content, life.state.hero.build, null);
    life.do({ type: "end", ending: "take-lantern" });
    expect(life.state.phase).toEqual({ kind: "ended", outcome: "won" });

    life.pilgrimage("wayfarer", ({ leg }) => leg.number === 2).pilgrimage("wayfarer", atEnding);
    expect(life.state.fight.foes[0].kind).toBe("keeper");
    expect(life.state.rivals.keeper).toEqual({ likeness });
    expect(foeOf({ content, state: life.state }, "keeper").moves).toHaveProperty(
      likeness.skills[0],
    );
    expect(summaryOf(content, life.state, "won").keeper).toEqual(likeness);

    life.do({ type: "end", ending: "walk-on" }).pilgrimage("wayfarer", atEnding);
    expect(life.state.fight.foes[0].kind).toBe("first-walker");
    expect(summaryOf(content, life.state, "won")).not.toHaveProperty("keeper");
  });

  test("a keeper that a newer version wrote leaves Road's End to the First Walker", () => {
    const likeness = { walker: "stranger", gear: {}, skin: null, skills: [], boons: [] };
    const profile = merged(NEW_PROFILE, { story: { watches: [{ likeness, order: 1 }] } });
    expect(story.keeperOf(content, profile)).toBeNull();
  });

  test("a player who beat the First Walker in format 1 has walked on, and has his story", () => {
    const bestiary = { "first-walker": { kills: 1, fastest: 9, tier: 20 } };
    const profile = PROFILE.complete(
      profileToFormat2({ statistics: { furthestLeg: 21 }, bestiary }),
    );
    const from = story.standpointIn(content, profile);
    expect(story.endingsOf(from).map(({ seen }) => seen)).toEqual([true, false, false]);
    expect(from.flags).toContain("beaten/first-walker");
    const chapters = story.chaptersOf(content, profile, "first-walker");
    expect(chapters.map(({ open }) => open)).toEqual([true, true, false]);
  });
});
