import { newStreams } from "./dice.ts";
import { settleFight } from "./fight/ending.ts";
import { beginFight } from "./fight/round.ts";
import { BAG, HERO, SAFE_FLAME } from "./fixed.ts";
import { NO_SPOILS } from "./growth/reward.ts";
import { NO_TALENTS } from "./growth/talents.ts";
import { homeLeg } from "./habitats.ts";
import { entry } from "./lookup.ts";
import { modeOf } from "./modes/table.ts";
import { beginLeg } from "./road/leg.ts";
import { walkOn } from "./road/walk-on.ts";
import { Turn } from "./turn.ts";
import type { Build, Content, Item, Kit, Mode, State } from "./types/index.ts";

/** Who sets out, and with what. Whatever is left out is the first Walker's. */
export interface Outfit {
  readonly walker?: string | undefined;
  readonly kit?: Kit;
}

export function buildFrom(content: Content, outfit: Outfit = {}): Build {
  const { walker = content.firstWalker } = outfit;
  const { kit = entry(content.walkers, walker).kit } = outfit;
  const worn = kit.gear.map((base, uid) => {
    const item: Item = { uid, base, rarity: 0, level: 1, affixes: [] };
    return [entry(content.bases, base).slot, item] as const;
  });
  const gear = Object.fromEntries(worn);
  return {
    walker,
    level: 1,
    talents: NO_TALENTS,
    gear,
    boons: [],
    kept: [],
    legacies: [],
    forks: {},
    learnt: [],
    spares: [],
    keepsakes: [],
    carried: [],
  };
}

export interface Start extends Outfit {
  readonly mode: Mode;
  readonly seed: string;
  readonly leg?: number;
  /** In place of the build that the outfit gives. */
  readonly build?: Build | undefined;
  readonly pools?: readonly string[];
  readonly flags?: readonly string[];
  readonly rivals?: State["rivals"];
}

/** A run at the head of its first leg. The caller walks on, or starts a fight. */
export function setOut(content: Content, start: Start): Turn {
  const { mode, seed, leg = 1, flags = [], build = buildFrom(content, start) } = start;
  const { supplies } = start.kit ?? entry(content.walkers, build.walker).kit;
  const state: State = {
    mode,
    seed,
    pools: start.pools ?? content.commonPools,
    dice: newStreams(seed),
    assists: { widen: 100, noTiming: false, autoEquip: false },
    leg: modeOf(start).leg(content, start, leg, 1),
    row: 0,
    lane: 1,
    ahead: [],
    flame: 0,
    distance: 0,
    hero: {
      id: HERO,
      health: 1,
      maxHealth: 1,
      shield: 0,
      statuses: {},
      build,
      refitFrom: null,
      xp: 0,
      gold: 0,
      gems: 0,
      supplies,
      bag: [],
      bagSlots: BAG.start,
      widenings: 0,
      fortune: 0,
      notches: {},
      uses: {},
      lessons: [],
      trophies: [],
      keeps: 0,
      rerolls: 0,
    },
    phase: { kind: "road" },
    fight: null,
    spoils: NO_SPOILS,
    owed: [],
    tally: {
      rows: 0,
      kills: 0,
      blows: 0,
      perfects: 0,
      rounds: 0,
      falls: 0,
      widened: false,
      untimed: false,
    },
    flags,
    ...(start.rivals && { rivals: start.rivals }),
    nextUid: 1 + Math.max(0, ...Object.values(build.gear).map((item) => item.uid)),
  };
  const turn = new Turn({ content, state });
  beginLeg(turn, leg, 1);
  return turn;
}

/** A run of any mode, at its first choice. */
export function newRun(content: Content, start: Start): State {
  const turn = setOut(content, start);
  // A boon means nothing before the first fight, so a run opens on the road itself.
  turn.state.owed = [];
  walkOn(turn);
  return turn.state;
}

export function newJourney(
  content: Content,
  seed: string,
  walker?: string,
  flags: readonly string[] = [],
): State {
  return newRun(content, { mode: { kind: "journey" }, seed, walker, flags });
}

export interface Practice {
  readonly seed: string;
  /** With none, the run stays on the road. */
  readonly foes: readonly string[];
  /** The journey's leg whose land and rule it borrows. Without one, the first foe's own. */
  readonly leg?: number;
  /** The strength of its foes, where that isn't the leg's. */
  readonly tier?: number;
  readonly build?: Build | undefined;
}

/** One fight with nothing at stake. */
export function newPractice(content: Content, { foes, tier, ...start }: Practice): State {
  const { leg = homeLeg(content, foes[0] ?? "") } = start;
  const turn = setOut(content, { ...start, leg, mode: { kind: "practice" } });
  if (tier) turn.state.leg = { ...turn.state.leg, tier };
  const hasWarden = foes.some((id) => entry(content.foes, id).archetype === "warden");
  turn.state.flame = SAFE_FLAME;
  if (foes.length > 0) beginFight(turn, hasWarden ? "warden" : "monster", { foes });
  settleFight(turn);
  return turn.state;
}
