import type { GameEvent } from "../sim/types/index.ts";

/** Milliseconds at normal speed before the next event plays. Those not listed take no time. */
const LENGTHS: Partial<Record<GameEvent["type"], number>> = {
  laneTaken: 800,
  legBegun: 500,
  roadResumed: 250,
  rested: 300,
  fightBegun: 650,
  roundBegun: 120,
  acted: 300,
  moved: 600,
  lunged: 750,
  postponed: 450,
  fired: 90,
  hurt: 300,
  healed: 220,
  shielded: 220,
  afflicted: 100,
  broken: 450,
  summoned: 350,
  phased: 1100,
  slain: 380,
  won: 500,
  fled: 500,
  fell: 1300,
  revived: 900,
  levelled: 700,
  boonTaken: 200,
  evolved: 1400,
  ended: 600,
};
const WARDEN_ENTRANCE = 2200;
/** Hits and deaths that follow one another are read as one burst. */
const IN_A_BURST = 130;

/** `later` is the events that follow it in the same step. */
export function lengthOf(event: GameEvent, later: readonly GameEvent[]): number {
  if (event.type === "fightBegun" && event.kind === "warden") return WARDEN_ENTRANCE;
  if (event.type === "moved" && event.intent === "attack") return 0;
  const next = later.find(({ type }) => type in LENGTHS && type !== "fired");
  const inBurst = (type?: GameEvent["type"]): boolean => type === "hurt" || type === "slain";
  if (inBurst(event.type) && inBurst(next?.type)) return next?.type === "slain" ? 0 : IN_A_BURST;
  return LENGTHS[event.type] ?? 0;
}
