import { newPilgrimage } from "../../src/sim/pilgrimage/begin.ts";
import { withRunEnded, withSettingOut } from "../../src/sim/pilgrimage/history.ts";
import { nightsOpen, openWalkers, roadFor, unlocksOf } from "../../src/sim/pilgrimage/unlocks.ts";
import { NEW_PROFILE } from "../../src/sim/profile.ts";
import { travellerIn } from "../../src/sim/queries.ts";
import { recordStep } from "../../src/sim/records.ts";
import { storySoFar } from "../../src/sim/story/memory.ts";
import { speechAt, storyMet, withHeard } from "../../src/sim/story/queries.ts";
import type { Content, Profile, Road } from "../../src/sim/types/index.ts";
import { HANDS } from "./bots/hands.ts";
import { best, type Player, type Policy } from "./bots/mind.ts";
import { type Played, timeOf } from "./bots/play.ts";
import { POLICIES } from "./bots/policies.ts";
import { bestLane } from "./bots/route.ts";
import { walkToEnd } from "./pilgrimage.ts";

// A new player who plays nothing but Pilgrimages, one after another, on one profile.

export interface Career {
  /** The hour, from 0, at which each thing was first met, by its kind and id. */
  readonly met: ReadonlyMap<string, number>;
  /** The hour at which each unlock opened. */
  readonly opened: ReadonlyMap<string, number>;
}

const HOUR = 3_600_000;
/** From one run's end to the next one's first step. */
const BETWEEN_RUNS = 30_000;

/** Steers for a traveller, and otherwise plans as usual. */
const SOCIABLE: Policy = {
  ...POLICIES.planner,
  lane: (mind) =>
    bestLane(
      mind,
      mind.state.ahead.length,
      (lane) => lane.kind === "unknown" && !!travellerIn(mind.content, lane.tale),
    ),
};

/** An assumption, like the hands themselves: a novice for two hours, and good after ten. */
function playerAt(hour: number): Player {
  const hands = hour < 2 ? HANDS.novice : hour < 10 ? HANDS.casual : HANDS.good;
  return { hands, policy: SOCIABLE };
}

/** The open Walker that has lately been played least, on its highest Night. */
function nextRoad(content: Content, profile: Profile, seed: string): Road {
  const rested = (id: string): number =>
    -profile.pastRuns.findLastIndex((run) => run.walker === id);
  const walker = best(openWalkers(content, profile), rested) ?? content.firstWalker;
  return roadFor(content, profile, walker, nightsOpen(content, profile, walker), seed);
}

/** What a step puts before the player. A boon counts once it is offered, taken or not. */
function shownBy({ events, state }: Played): string[] {
  const { phase, fight, leg, hero, mode } = state;
  const { walker, boons, learnt, keepsakes, forks } = hero.build;
  const named = (kind: string, ids: readonly string[]): string[] =>
    ids.map((id) => `${kind}/${id}`);
  return [
    `walker/${walker}`,
    `night/${mode.night}`,
    `land/${leg.biome}/${leg.late}`,
    ...named("rule", leg.rules),
    ...named("foe", fight?.foes.map(({ kind }) => kind) ?? []),
    ...named("boon", [...boons, ...(phase.kind === "boon" ? phase.offers : [])]),
    ...named("skill", [...learnt, ...Object.values(forks)]),
    ...named("keepsake", keepsakes),
    ...named("tale", phase.kind === "tale" ? [phase.tale] : []),
    ...events.flatMap((event) => (event.type === "dropped" ? `item/${event.item.base}` : [])),
  ];
}

export function careerOf(content: Content, name: string, hours: number): Career {
  const [met, opened] = [new Map<string, number>(), new Map<string, number>()];
  let [profile, time] = [NEW_PROFILE, 0];
  const note = (known: Map<string, number>, things: readonly string[]): void => {
    for (const thing of things) if (!known.has(thing)) known.set(thing, time / HOUR);
  };
  const watch = (played: Played): void => {
    const { events, state } = played;
    if (time >= hours * HOUR) return;
    for (const event of events) {
      const speech = speechAt({ content, state }, profile, event);
      if (speech) profile = withHeard(profile, speech.line);
    }
    profile = withRunEnded(content, recordStep(content, profile, played), played, time);
    time += timeOf(played);
    // Blows bring nothing new, and are most of a run's steps.
    if (state.phase.kind === "parry") return;
    note(met, shownBy(played));
    if (state.phase.kind === "action") return;
    note(
      met,
      storyMet(content, profile).map((id) => `story/${id}`),
    );
    note(
      opened,
      unlocksOf(content, profile).flatMap(({ id, open }) => (open ? id : [])),
    );
  };
  for (let run = 0; time < hours * HOUR; run++, time += BETWEEN_RUNS) {
    profile = withSettingOut(content, profile);
    const road = nextRoad(content, profile, `${name}-${run}`);
    const start = newPilgrimage(content, road, storySoFar(content, profile));
    walkToEnd(content, playerAt(time / HOUR), start, watch);
  }
  return { met, opened };
}
