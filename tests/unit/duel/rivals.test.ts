import { describe, expect, test } from "vitest";
import { Bot } from "../../../scripts/sim/bots/bot.ts";
import { play } from "../../../scripts/sim/bots/play.ts";
import { REFERENCE } from "../../../scripts/sim/bots/policies.ts";
import { randomChallenge } from "../../../scripts/sim/duels.ts";
import { numbering } from "../../../src/content/duel/numbering.ts";
import { content } from "../../../src/content/index.ts";
import { restoreCoherence } from "../../../src/save/coherence.ts";
import { isValidState } from "../../../src/save/read-run.ts";
import { LANGUAGES } from "../../../src/settings/languages.ts";
import { buildFrom, newRun } from "../../../src/sim/begin.ts";
import { newDuel } from "../../../src/sim/duel/begin.ts";
import { PARRY } from "../../../src/sim/fixed.ts";
import { NEW_PROFILE } from "../../../src/sim/profile.ts";
import { foeOf, muster, refusalOf } from "../../../src/sim/queries.ts";
import { recordStep } from "../../../src/sim/records.ts";
import { awaitsGuest } from "../../../src/sim/rivals/guest.ts";
import { likenessOf } from "../../../src/sim/rivals/likeness.ts";
import { beginLeg, lookAhead } from "../../../src/sim/road/leg.ts";
import { step } from "../../../src/sim/step.ts";
import { Turn } from "../../../src/sim/turn.ts";
import { describeMove } from "../../../src/text/describe/fight.ts";
import {
  describePassive,
  foeGreeting,
  foeName,
  moveName,
} from "../../../src/text/describe/foes.ts";
import { textIn } from "../content/descriptions.ts";

const { likeness, manner, ...REST } = randomChallenge(content, "rival");
const duelWith = (changes) =>
  newDuel(content, { ...REST, manner, likeness: { ...likeness, ...changes } });
const foeIn = (state, kind = "friend") => foeOf({ content, state }, kind);
const fought = (state, seed = "bot") => [...play({ content, state }, new Bot(REFERENCE, seed))];

test("a likeness shows the hand's skills and the three boons that took most to get", () => {
  const kept = ["kindling", "spite", "spite", "thin-ice", "tempest", "pyre"];
  const build = { ...buildFrom(content), kept, learnt: ["knell"], level: 60 };
  expect(likenessOf(content, build, "beta")).toEqual({
    walker: "wayfarer",
    gear: { weapon: "road-sword", armour: "travel-cloak" },
    skin: "beta",
    skills: ["ember-cleave", "riposte", "knell"],
    boons: ["tempest", "thin-ice", "spite"],
  });
});

test("a friend's Warden attacks in exactly the rhythms that were tapped, through two phases", () => {
  const timesOf = ({ blows }) => {
    let free = 0;
    return blows.map(({ after, style }) => {
      const at = free + after;
      free = at + (style === "beam" ? PARRY.beam : 0);
      return `${at} ${style}`;
    });
  };
  for (let seed = 0; seed < 30; seed++) {
    const challenge = randomChallenge(content, `exact-${seed}`);
    const steps = fought(newDuel(content, challenge));
    const attacks = steps.flatMap(({ state: { phase } }) =>
      phase.attack?.graded === 0 ? [phase.attack] : [],
    );
    const seen = attacks.map(({ blows }) => blows.map(({ at, style }) => `${at} ${style}`).join());
    expect(new Set(seen)).toEqual(
      new Set(challenge.manner.rhythms.map((it) => timesOf(it).join())),
    );
    const types = steps.flatMap(({ events }) => events.map(({ type }) => type));
    expect(types).not.toContain("lunged");
    expect(types.filter((type) => type === "phased")).toHaveLength(1);
  }
});

test("its moves are named for its skills, and take their afflictions", () => {
  const { moves } = foeIn(duelWith({ walker: "wayfarer", skills: ["ember-cleave", "riposte"] }));
  expect(Object.keys(moves).slice(0, 3)).toEqual(["ember-cleave", "riposte", "strike"]);
  expect(moves["ember-cleave"]).toMatchObject({ element: "fire", afflicts: [{ status: "burn" }] });
});

test("every boon becomes a passive, and every passive is some boon's, and acts", () => {
  const boonFor = new Map();
  for (const boon of numbering.boons.filter((id) => content.boons[id])) {
    const [trigger] = foeIn(duelWith({ boons: [boon] })).boons[boon].triggers;
    boonFor.set(trigger, boon);
  }
  for (const [theme, { is: trigger }] of Object.entries(content.rivals.passives)) {
    const boon = boonFor.get(trigger);
    expect(boon, theme).toBeDefined();
    const fires = (seed) =>
      fought(duelWith({ boons: [boon] }), seed).some(({ events }) =>
        events.some(({ type, who, source }) => type === "fired" && who === 1 && source.id === boon),
      );
    expect(["a", "b", "c"].some(fires), theme).toBe(true);
  }
});

test("three boons of one kind give three different passives", () => {
  const { boons } = foeIn(duelWith({ boons: ["miasma", "adder-tooth", "black-bloom"] }));
  expect(new Set(Object.values(boons).map(({ triggers }) => triggers[0])).size).toBe(3);
});

test("a hero with no manner has a threat, and the strength of whatever tier it stands at", () => {
  const at = (leg) => {
    const rivals = { keeper: { likeness } };
    const state = newRun(content, { mode: { kind: "journey" }, seed: "tier", leg, rivals });
    const [keeper] = muster({ content, state }, "warden", { foes: ["keeper"] }, null);
    const [usual] = muster({ content, state }, "warden", { foes: ["antlered-warden"] }, null);
    for (const { script } of foeIn(state, "keeper").phases) expect(script).toContain("onslaught");
    return keeper.maxHealth / usual.maxHealth;
  };
  expect(at(40)).toBeCloseTo(at(1), 1);
});

test.each(LANGUAGES)("all that is said of a friend's Warden is written in %s", async (language) => {
  const text = await textIn(language);
  await text.need(["wardens"]);
  for (let seed = 0; seed < 150; seed++) {
    const state = newDuel(content, randomChallenge(content, `said-${seed}`));
    const foe = foeIn(state);
    const lines = [
      foeName(text, state, "friend"),
      foeGreeting(text, state.rivals.friend.manner),
      ...describePassive(text, foe, "foe"),
      ...Object.entries(foe.moves).flatMap(([id, move]) => [
        moveName(text, "friend", id),
        ...describeMove(text, content, move),
      ]),
    ];
    expect(
      lines.filter((line) => /[{}]|^[a-z]+-[a-z]|\b(when|do|say|if)-[a-z]/.test(line)),
    ).toEqual([]);
  }
});

describe("a guest", () => {
  const invite = { type: "invite", rival: { likeness, manner } };
  const legs = (leg, kind = "journey") =>
    Array.from({ length: 100 }, (_, seed) =>
      newRun(content, { mode: { kind }, seed: `guest-${seed}`, leg }),
    );
  const awaiting = (states) => states.filter((state) => awaitsGuest({ content, state }));
  const isGuest = (lane) => lane.pack?.foes[0] === "friend";

  /** The state with each row of its leg next, in turn. */
  const atEachRow = (state) =>
    Array.from({ length: state.leg.rows }, (_, row) => {
      const turn = new Turn({ content, state: { ...state, row, ahead: [] } });
      lookAhead(turn);
      return turn.state;
    });

  test("is awaited on some of a journey's legs, but never its first", () => {
    expect(awaiting(legs(3)).length).toBeGreaterThan(25);
    expect(awaiting(legs(3)).length).toBeLessThan(55);
    expect(awaiting([...legs(1), ...legs(3, "practice")])).toEqual([]);
    expect(refusalOf({ content, state: legs(1)[0] }, invite)).toBe("notNow");
  });

  test("bars one lane as an elite, changes no row in view, and leaves with its leg", () => {
    for (const before of awaiting(legs(3))) {
      const { state } = step(content, before, invite);
      const rows = atEachRow(state).map(({ ahead }) => ahead[0]);
      expect(state.ahead).toEqual(before.ahead);
      expect(rows.slice(0, 3).flat().some(isGuest)).toBe(false);
      expect(rows.flat().filter(isGuest)).toMatchObject([{ kind: "elite" }]);
      expect(rows.every((row) => row.filter(({ kind }) => kind === "elite").length < 2)).toBe(true);
      const turn = new Turn({ content, state });
      beginLeg(turn, 4, 1);
      expect(turn.state.rivals).toEqual({});
    }
  });

  test("can be saved at every step of its fight, and is no entry in the bestiary", () => {
    const { state: invited } = step(content, awaiting(legs(3))[0], invite);
    const facing = atEachRow(invited).find(({ ahead }) => ahead[0].some(isGuest));
    const lane = facing.ahead[0].findIndex(isGuest);
    const { state: start } = step(content, { ...facing, lane }, { type: "lane", lane });
    let profile = NEW_PROFILE;
    for (const played of play({ content, state: start }, new Bot(REFERENCE, "guest"))) {
      expect(isValidState(content, played.state)).toBe(true);
      profile = recordStep(content, profile, played);
      if (!["action", "parry"].includes(played.state.phase.kind)) break;
    }
    expect(profile.bestiary).toEqual({});

    const orphaned = { ...start, rivals: {} };
    expect(isValidState(content, orphaned)).toBe(false);
    expect(isValidState(content, restoreCoherence({ content, state: orphaned }))).toBe(true);
  });
});
