import { activeBoons, entry, nth } from "../../../src/sim/queries.ts";
import type { Content, State } from "../../../src/sim/types/index.ts";
import { Bot } from "../bots/bot.ts";
import { HANDS } from "../bots/hands.ts";
import type { Player } from "../bots/mind.ts";
import { play } from "../bots/play.ts";
import { POLICIES, REFERENCE } from "../bots/policies.ts";
import { type Estimate, exactly, type Finding, medianOf, rateOf } from "../finding.ts";
import { leadOf, type Pilgrimage } from "../pilgrimage.ts";
import type { Study, Target } from "../study.ts";

const NOVICE: Player = { ...REFERENCE, hands: HANDS.novice };
const GOOD: Player = { ...REFERENCE, hands: HANDS.good };
const EXPERT: Player = { ...REFERENCE, hands: HANDS.expert };

/** Of the reference player on the first Night, which several targets share. */
const RUNS = 300;

function winRate(runs: readonly Pilgrimage[]): Estimate & { of: string } {
  return { ...rateOf(runs.map(({ won }) => won)), of: "runs" };
}

function winsIn(runs: readonly Pilgrimage[]): Pilgrimage[] {
  return runs.filter(({ won }) => won);
}

function casualLines(runs: readonly Pilgrimage[]): Finding[] {
  const minutes = medianOf(winsIn(runs).map((run) => run.minutes));
  return [
    { claim: "won by casual hands, %", ...winRate(runs), least: 35, most: 55 },
    { claim: "their median win, minutes", ...minutes, of: "wins", least: 20, most: 30 },
  ];
}

export const firstNight: Target = {
  id: "14",
  title: "The Pilgrimage's first Night",
  measure: (study) => [
    { claim: "won by novices, %", ...winRate(study.pilgrimages(NOVICE, 200)), least: 10, most: 25 },
    ...casualLines(study.pilgrimages(REFERENCE, RUNS)),
    {
      claim: "won by good hands, %",
      ...winRate(study.pilgrimages(GOOD, 150)),
      least: 70,
      most: 90,
    },
    {
      claim: "won with no timing, %",
      ...winRate(study.pilgrimages({ ...REFERENCE, noTiming: true }, 100)),
    },
  ],
  quickly: (study) => casualLines(study.pilgrimages(REFERENCE, 20)),
};

export const laterNights: Target = {
  id: "15",
  title: "The later Nights",
  measure(study) {
    const on = (night: number): Pilgrimage[] => study.pilgrimages(GOOD, 150, { night });
    const steps = [3, 6, 9, 12].map((night): Finding => {
      const before = Math.max(1, night - 3);
      const lead = leadOf(on(before), on(night));
      // A drop is measurable if it is over one standard error.
      const least = Math.ceil(lead.error);
      return { claim: `points lost from Night ${before} to ${night}`, ...lead, of: "runs", least };
    });
    const experts = winRate(study.pilgrimages(EXPERT, 80, { night: 12 }));
    return [
      ...steps,
      { claim: "Night 12 won by good hands, %", ...winRate(on(12)), least: 10, most: 30 },
      { claim: "Night 12 won by experts, %", ...experts, most: 69 },
    ];
  },
};

export const synergy: Target = {
  id: "17",
  title: "Boons that work together",
  measure(study) {
    const careless = study.pilgrimages({ ...REFERENCE, policy: POLICIES.anyBoon }, 150);
    const lead = leadOf(study.pilgrimages(REFERENCE, careless.length), careless);
    return [{ claim: "points over choosing at random", ...lead, of: "runs", least: 20 }];
  },
};

const QUICK_KILL = 3;
const SPARRING_ROUNDS = 6;
const TOO_MUCH_HEALTH = 1000;

/** No blow counts for more than its target has left, so a build is measured on a last Warden that can't be killed. */
function damageARound(content: Content, start: State): number {
  const { fight } = start;
  if (!fight) return 0;
  const foes = fight.foes.map((foe) => {
    const health = foe.maxHealth * TOO_MUCH_HEALTH;
    return { ...foe, health, maxHealth: health, faltersAt: 0 };
  });
  let rate = 0;
  const view = { content, state: { ...start, fight: { ...fight, foes } } };
  for (const { before, state } of play(view, new Bot(REFERENCE, start.seed))) {
    const { dealt = 0, round = 1 } = state.fight ?? {};
    rate = dealt / (before.fight?.round ?? 1);
    if (round > SPARRING_ROUNDS) break;
  }
  return rate;
}

export const runaways: Target = {
  id: "18",
  title: "Runs run away",
  measure(study) {
    const wins = winsIn(everyWalker(study));
    const quick = rateOf(
      wins.map(({ fights }) => nth(fights, fights.length - 1).rounds <= QUICK_KILL),
    );
    const rates = wins
      .flatMap(({ atRoadsEnd }) => (atRoadsEnd ? damageARound(study.content, atRoadsEnd) : []))
      .toSorted((a, b) => b - a);
    const { value: median } = medianOf(rates);
    const best = rates.slice(0, rates.length / 20).map((rate) => rate / median);
    return [
      {
        claim: "last Warden slain in 3 rounds or fewer, %",
        ...quick,
        of: "wins",
        least: 5,
        most: 15,
      },
      // Their mean would be that of the one build that has run furthest away.
      {
        claim: "best twentieth's damage ÷ median, at least",
        ...exactly(Math.min(...best), best.length),
        of: "wins",
        least: 5,
      },
      { claim: "and typically", ...exactly(medianOf(best).value, best.length), of: "wins" },
    ];
  },
};

const WINS = 300;

/** The reference player with each Walker in turn, until it has won often enough. */
function everyWalker(study: Study): Pilgrimage[] {
  const walkers = Object.keys(study.content.walkers);
  for (let count = 1; ; count++) {
    const runs = walkers.flatMap((walker) => study.pilgrimages(REFERENCE, count, { walker }));
    if (winsIn(runs).length >= WINS || count >= WINS) return runs;
  }
}

function commonest(lists: readonly (readonly string[])[]): [string, Estimate] {
  const counts = new Map<string, number>();
  for (const id of lists.flat()) counts.set(id, 1 + (counts.get(id) ?? 0));
  const [id = ""] = [...counts].toSorted(([, a], [, b]) => b - a)[0] ?? [];
  return [id, rateOf(lists.map((list) => list.includes(id)))];
}

export const differentBuilds: Target = {
  id: "19",
  title: "No two wins are alike",
  measure(study) {
    const { content } = study;
    const isCommon = (id: string): boolean => !entry(content.boons, id).walker;
    const builds = winsIn(everyWalker(study)).map(({ end }) =>
      activeBoons(content, end.hero.build),
    );
    const common = builds.map((boons) => boons.filter(isCommon).toSorted());
    const pairs = common.map((boons) =>
      boons.flatMap((one, index) => boons.slice(index + 1).map((other) => `${one}, ${other}`)),
    );
    const [[boon, boonRate], [pair, pairRate]] = [commonest(common), commonest(pairs)];
    const seen = (100 * new Set(builds.flat()).size) / Object.keys(content.boons).length;
    return [
      { claim: `commonest boon (${boon}), %`, ...boonRate, of: "wins", most: 40 },
      { claim: `pair (${pair}), %`, ...pairRate, of: "wins", most: 15 },
      { claim: "boons that appear, %", ...exactly(seen, builds.length), of: "wins", least: 80 },
    ];
  },
};
