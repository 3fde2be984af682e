import { isParried } from "./fight/blow.ts";
import { HERO } from "./fixed.ts";
import { setPieces } from "./growth/hero-stats.ts";
import { entry } from "./lookup.ts";
import { modeOf } from "./modes/table.ts";
import { sum } from "./numbers.ts";
import { withFinds } from "./pilgrimage/collection.ts";
import { withReward } from "./rewards.ts";
import { isRivalKind } from "./rivals/carried.ts";
import { memoryAfter } from "./story/memory.ts";
import type {
  Collection,
  Content,
  Feat,
  FoeInFight,
  GameEvent,
  Profile,
  State,
  Statistic,
} from "./types/index.ts";

/** One step of a run, as it was played. */
export interface Played {
  readonly before: State;
  readonly events: readonly GameEvent[];
  readonly state: State;
}

type Counts<Key extends string> = Partial<Record<Key, number>>;

/** A win with less than this percent of health left is a narrow one. */
export const NARROW_WIN = 10;

/** Summons give no reward, and that goes for the records too. */
function slainIn({ before, events, state }: Played): FoeInFight[] {
  const foes = (state.fight ?? before.fight)?.foes ?? [];
  return foes.filter(
    ({ id, summoned }) =>
      !summoned && events.some((event) => event.type === "slain" && event.who === id),
  );
}

function wonIn({ before, events, state }: Played): State["fight"] {
  return events.some(({ type }) => type === "won") ? (state.fight ?? before.fight) : null;
}

function statisticsAfter({ statistics }: Profile, played: Played): Profile["statistics"] {
  const { before, events, state } = played;
  const next = { ...statistics };
  const add = (statistic: Statistic, amount: number | boolean): void => {
    next[statistic] += Number(amount);
  };
  const raise = (statistic: Statistic, value: number): void => {
    next[statistic] = Math.max(next[statistic], value);
  };

  const atTrader = state.phase.kind === "trader";
  for (const event of events) {
    add("breaks", event.type === "broken");
    add("falls", event.type === "fell");
    add("evolutions", event.type === "evolved");
    if (event.type === "graded") {
      add("parries", isParried(event.grade));
      add("perfects", event.grade === "perfect");
    } else if (event.type === "hurt") {
      add(event.who === HERO ? "taken" : "dealt", event.amount);
      if (event.who !== HERO && event.by === HERO) raise("hardestHit", event.amount);
    } else if (event.type === "gained" || (event.type === "sold" && !atTrader)) {
      add("gold", Math.max(0, event.gold));
    }
  }
  // A sale to a trader can be undone, so it counts only once the hero has left.
  if (before.phase.kind === "trader" && !atTrader) {
    for (const sale of before.phase.sales) add("gold", sale.gold);
  }
  const won = wonIn(played);
  add("fights", !!won);
  add("elites", won?.kind === "elite");
  add("wardens", won?.kind === "warden");
  add("flawless", !!won && state.spoils.flawless);
  add("kills", slainIn(played).length);
  add("distance", Math.max(0, state.distance - before.distance));
  raise("longestStreak", state.fight?.streak ?? 0);
  if (modeOf(state).earnsGrowth) {
    raise("furthestLeg", state.leg.number);
    raise("highestLevel", state.hero.build.level);
  }
  const changed = (Object.keys(next) as Statistic[]).some((key) => next[key] !== statistics[key]);
  return changed ? next : statistics;
}

function bestiaryAfter({ bestiary }: Profile, played: Played): Profile["bestiary"] {
  const fight = played.state.fight ?? played.before.fight;
  if (!fight) return bestiary;
  let next = bestiary;
  for (const { kind } of fight.foes) {
    if (!next[kind] && !isRivalKind(kind))
      next = { ...next, [kind]: { kills: 0, fastest: null, tier: played.state.leg.tier } };
  }
  // A foe that dies as a round ends has died before the next one begins.
  let round = played.before.fight?.round ?? 1;
  const slain = slainIn(played);
  for (const event of played.events) {
    if (event.type === "roundBegun") round = event.round;
    const foe = event.type === "slain" && slain.find(({ id }) => id === event.who);
    if (!foe || isRivalKind(foe.kind)) continue;
    const { kills, fastest, tier } = entry(next, foe.kind);
    next = {
      ...next,
      [foe.kind]: { kills: kills + 1, fastest: Math.min(fastest ?? round, round), tier },
    };
  }
  return next;
}

function featsOf(content: Content, played: Played): Record<Feat, number> {
  const { hero, spoils, flame } = played.state;
  const won = wonIn(played);
  const beatWarden = won?.kind === "warden";
  const woke = played.state.tally.falls > played.before.tally.falls;
  return {
    setPieces: modeOf(played.state).earnsGrowth
      ? Math.max(0, ...setPieces(content, hero.build).values())
      : 0,
    rarityFound: Math.max(
      0,
      ...played.events.map((event) => (event.type === "dropped" ? event.item.rarity : 0)),
    ),
    killsAtOnce: slainIn(played).length,
    flawlessWarden: Number(beatWarden && spoils.flawless),
    narrowWin: Number(!!won && hero.health * 100 < hero.maxHealth * NARROW_WIN),
    darkWarden: Number(beatWarden && flame === 0),
    gotUp: Number(woke || played.events.some(({ type }) => type === "revived")),
  };
}

export function countsOf(
  content: Content,
  { statistics, bestiary, days }: Profile,
): Record<Statistic | Collection, number> & Counts<Feat> {
  const known = (wardens: boolean): number =>
    sum(
      Object.entries(content.foes).map(([id, { archetype }]) =>
        Number((archetype === "warden") === wardens && !!bestiary[id]?.kills),
      ),
    );
  return { ...statistics, foesKnown: known(false), wardensKnown: known(true), days: days.length };
}

function award(content: Content, profile: Profile, feats: Counts<Feat>): Profile {
  const counts = { ...countsOf(content, profile), ...feats };
  let next = profile;
  for (const [id, { of, goal, gems, skin }] of Object.entries(content.achievements)) {
    if ((counts[of] ?? 0) < goal || next.achievements.includes(id)) continue;
    next = {
      ...next,
      achievements: [...next.achievements, id],
      skins: skin && !next.skins.includes(skin) ? [...next.skins, skin] : next.skins,
    };
    next = withReward(next, `achievement/${id}`, { gems, supplies: {} });
  }
  return next;
}

/** The profile after a step, or the same object if nothing in it changed. */
export function recordStep(content: Content, profile: Profile, played: Played): Profile {
  if (!modeOf(played.state).keepsRecords) return profile;
  const statistics = statisticsAfter(profile, played);
  const bestiary = bestiaryAfter(profile, played);
  const story = memoryAfter(content, profile, played);
  const isSame =
    statistics === profile.statistics && bestiary === profile.bestiary && story === profile.story;
  return award(
    content,
    withFinds(isSame ? profile : { ...profile, statistics, bestiary, story }, played.state),
    featsOf(content, played),
  );
}

export interface Progress {
  readonly count: number;
  readonly goal: number;
  readonly earned: boolean;
}

/** For a bar. A feat is done in one step or not at all, so its goal is 1. */
export function achievementProgress(content: Content, profile: Profile, id: string): Progress {
  const achievement = entry(content.achievements, id);
  const earned = profile.achievements.includes(id);
  const count = countsOf(content, profile)[achievement.of];
  const goal = count === undefined ? 1 : achievement.goal;
  return { count: earned ? goal : Math.min(goal, count ?? 0), goal, earned };
}

/** The foe slain most often, or null before the first kill. */
export function mostHunted({ bestiary }: Profile): { foe: string; kills: number } | null {
  const [most] = Object.entries(bestiary).toSorted(([, a], [, b]) => b.kills - a.kills);
  return most?.[1].kills ? { foe: most[0], kills: most[1].kills } : null;
}
