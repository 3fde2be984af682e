import type { Content, GameEvent } from "../sim/types/index.ts";
import { wardenBehind } from "./looks.ts";

/** Milliseconds at normal speed before the next event plays. An event in none of the tables takes no time. */
type Lengths = Partial<Record<GameEvent["type"], number>>;

/** Moments of the journey. Each plays in full, and only once in a step. */
const INTERLUDES: Lengths = {
  laneTaken: 800,
  legBegun: 500,
  roadResumed: 250,
  rested: 300,
  fightBegun: 650,
  phased: 1100,
  won: 650,
  bountyWon: 700,
  fled: 500,
  fell: 1300,
  revived: 900,
  levelled: 700,
  perkEarned: 500,
  boonTaken: 200,
  evolved: 2000,
  forked: 900,
  trophyTaken: 700,
  ended: 600,
};

/** What a fighter does, or fails to do. */
const DEEDS: Lengths = {
  roundBegun: 120,
  acted: 300,
  actsAgain: 350,
  finisher: 520,
  moved: 600,
  lunged: 750,
  postponed: 450,
  faltered: 600,
  broken: 450,
  stole: 450,
};

/** What comes of a deed. A strong build makes hundreds of these. */
const CONSEQUENCES: Lengths = {
  fired: 90,
  hurt: 300,
  healed: 220,
  shielded: 220,
  afflicted: 100,
  summoned: 350,
  bit: 200,
  covering: 250,
  tended: 220,
  slain: 380,
};

const WARDEN_ENTRANCE = 2200;
/** Time for the Warden's figure to loom before it strikes. */
const WARDENS_MOVE = 850;
const STOLEN_MOVE = 600;
const WILD_BOON = 900;
/** A Perfect is followed by no hurt, so it has a beat of its own. */
const PERFECT = 260;
/** Hits and deaths that follow one another are read as one burst. */
const IN_A_BURST = 130;
/** Each trigger in a chain plays in this share of the time of the one before, down to the least. */
const QUICKENING = { share: 0.88, least: 0.15 };
/** The most that a step's deeds and consequences take together. */
export const LONGEST_EXCHANGE = 2000;
/** The part of it that consequences keep, however many deeds there are. */
const KEPT_FOR_CONSEQUENCES = 600;

function isHit(event: GameEvent | undefined): boolean {
  return event?.type === "hurt" || event?.type === "slain";
}

/** `next` is the next event that is seen for itself. */
function usualLength(content: Content, event: GameEvent, next: GameEvent | undefined): number {
  if (event.type === "fightBegun" && event.kind === "warden") return WARDEN_ENTRANCE;
  if (event.type === "acted" && wardenBehind(content, event.skill)) return WARDENS_MOVE;
  if (event.type === "acted" && content.skills[event.skill]?.stolenFrom) return STOLEN_MOVE;
  if (event.type === "boonTaken" && content.boons[event.boon]?.wild) return WILD_BOON;
  if (event.type === "moved" && event.intent === "attack") return 0;
  if (event.type === "graded") return event.grade === "perfect" && !isHit(next) ? PERFECT : 0;
  if (isHit(event) && isHit(next)) return next?.type === "slain" ? 0 : IN_A_BURST;
  return INTERLUDES[event.type] ?? DEEDS[event.type] ?? CONSEQUENCES[event.type] ?? 0;
}

interface Paced {
  readonly type: GameEvent["type"];
  length: number;
}

function atUsualPace(content: Content, events: readonly GameEvent[]): Paced[] {
  const later = new Set<GameEvent["type"]>();
  let next: GameEvent | undefined;
  const paced = events.toReversed().map((event): Paced => {
    const { type } = event;
    const length = type in INTERLUDES && later.has(type) ? 0 : usualLength(content, event, next);
    later.add(type);
    if (type !== "fired" && (type in INTERLUDES || type in DEEDS || type in CONSEQUENCES))
      next = event;
    return { type, length };
  });
  return paced.toReversed();
}

function quicken(beats: readonly Paced[]): void {
  let triggers = 0;
  for (const beat of beats) {
    if (beat.type === "acted" || beat.type === "moved") triggers = 0;
    if (beat.type === "fired") triggers++;
    if (beat.type in CONSEQUENCES && triggers > 1)
      beat.length *= Math.max(QUICKENING.least, QUICKENING.share ** (triggers - 1));
  }
}

function timeOf(beats: readonly Paced[]): number {
  return beats.reduce((time, { length }) => time + length, 0);
}

function fitInto(beats: readonly Paced[], most: number): void {
  const time = timeOf(beats);
  // Rounding can leave `most` a hair below zero, and beats that take no time can't be divided.
  if (time > Math.max(0, most)) for (const beat of beats) beat.length *= most / time;
}

/** The milliseconds for which each of a step's events plays, at normal speed. */
export function lengthsOf(content: Content, events: readonly GameEvent[]): number[] {
  const beats = atUsualPace(content, events);
  quicken(beats);
  const consequences = beats.filter(({ type }) => type in CONSEQUENCES);
  const deeds = beats.filter(({ type }) => !(type in CONSEQUENCES || type in INTERLUDES));
  fitInto(consequences, Math.max(KEPT_FOR_CONSEQUENCES, LONGEST_EXCHANGE - timeOf(deeds)));
  fitInto(deeds, LONGEST_EXCHANGE - timeOf(consequences));
  return beats.map(({ length }) => length);
}
