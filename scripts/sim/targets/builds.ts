import { setOut } from "../../../src/sim/begin.ts";
import { beginFight } from "../../../src/sim/fight/round.ts";
import { rebuild } from "../../../src/sim/growth/build.ts";
import { NO_TALENTS } from "../../../src/sim/growth/talents.ts";
import { levelCap, nth, GEAR_SLOTS, TALENTS, TALENTS_PER_LEVEL } from "../../../src/sim/queries.ts";
import type { View } from "../../../src/sim/turn.ts";
import type { Build, Content, Item, Rarity, Talent } from "../../../src/sim/types/index.ts";
import { Bot } from "../bots/bot.ts";
import { HANDS } from "../bots/hands.ts";
import { play } from "../bots/play.ts";
import { POLICIES } from "../bots/policies.ts";
import { exactly, type Finding, meanOf } from "../finding.ts";
import type { Study, Target } from "../study.ts";
import { pointsIn } from "../trials.ts";

/** The hero's gear with each of the set's pieces, at the leg's level, in place of what was worn. */
function wearing(view: View, set: string, rarity: Rarity): Build["gear"] {
  const { gear } = view.state.hero.build;
  const level = levelCap(view) - 1;
  const pieces = Object.entries(view.content.bases)
    .filter(([, base]) => base.set === set)
    .map(([base, { slot }]): [string, Item] => {
      const uid = -1 - GEAR_SLOTS.indexOf(slot);
      return [slot, { uid, base, rarity, level, affixes: gear[slot]?.affixes ?? [] }];
    });
  return { ...gear, ...Object.fromEntries(pieces) };
}

/** Each set's points over the mean of them all. */
function setWorths(study: Study): Finding[] {
  const { content } = study;
  const sets = Object.keys(content.sets);
  const trials = study
    .legStarts(15)
    .map((state) =>
      sets.map((set) => pointsIn({ content, state }, wearing({ content, state }, set, 2))),
    );
  return sets.map((set, index) => ({
    claim: `set: ${set}, from the sets' mean`,
    ...meanOf(trials.map((trial) => nth(trial, index) - meanOf(trial).value)),
    of: "legs",
    least: -10,
    most: 10,
  }));
}

const FAR_LEG = 100;
const FAR_LEVEL = 120;
const PATIENCE = 200;

/** The rounds that an expert with a mythic set and every boon but the wild ones lasts against a deathless Warden. */
function lastStand(content: Content, set: string, talent: Talent): number {
  const turn = setOut(content, { mode: { kind: "practice" }, seed: set, leg: FAR_LEG });
  const { state } = turn;
  rebuild(turn, {
    level: FAR_LEVEL,
    talents: { ...NO_TALENTS, [talent]: (FAR_LEVEL - 1) * TALENTS_PER_LEVEL },
    gear: wearing(turn, set, 5),
    boons: Object.keys(content.boons).filter((id) => !content.boons[id]?.wild),
    legacies: Object.keys(content.legacies),
  });
  state.leg = { ...state.leg, wardenHealth: 1_000_000 };
  beginFight(turn, "warden", { foes: [state.leg.warden] });
  const bot = new Bot({ hands: HANDS.expert, policy: POLICIES.planner }, set);
  for (const { state: after } of play(turn, bot)) {
    const round = after.fight?.round ?? 0;
    if (round >= PATIENCE || after.hero.health === 0) return round;
  }
  return PATIENCE;
}

export const builds: Target = {
  id: "9",
  title: "No set is a must, and no build is deathless",
  measure(study) {
    const { content } = study;
    const stands = Object.keys(content.sets).flatMap((set) =>
      TALENTS.map((talent) => lastStand(content, set, talent)),
    );
    return [
      ...setWorths(study),
      {
        claim: "rounds that the sturdiest lasts at leg 100",
        ...exactly(Math.max(...stands), stands.length),
        of: "builds",
        most: PATIENCE - 1,
      },
    ];
  },
};
