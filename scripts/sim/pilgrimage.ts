import { nth } from "../../src/sim/lookup.ts";
import { newPilgrimage } from "../../src/sim/pilgrimage/begin.ts";
import type { Content, FightKind, Road, State } from "../../src/sim/types/index.ts";
import { Bot } from "./bots/bot.ts";
import type { Player } from "./bots/mind.ts";
import { play, type Played, timeOf } from "./bots/play.ts";
import { type Estimate, meanOf } from "./finding.ts";

interface Fought {
  readonly leg: number;
  readonly kind: FightKind;
  /** The kind of its first foe. */
  readonly foe: string;
  readonly rounds: number;
  readonly won: boolean;
  /** The health that it took, as a share of full. */
  readonly toll: number;
}

export interface Pilgrimage {
  readonly won: boolean;
  readonly minutes: number;
  readonly fights: readonly Fought[];
  /** As the last Warden's fight began, if it did. */
  readonly atRoadsEnd: State | null;
  readonly end: State;
}

/** What is left out is the first Walker, the first Night, and everything unlocked. */
export type Setting = Partial<Omit<Road, "seed">>;

/** Plays on from any state of a Pilgrimage to its end. `watch` is told of every step. */
export function walkToEnd(
  content: Content,
  player: Player,
  start: State,
  watch?: (played: Played) => void,
): Pilgrimage {
  const fights: Fought[] = [];
  let [end, milliseconds] = [start, 0];
  let atRoadsEnd: State | null = null;
  for (const played of play({ content, state: start }, new Bot(player, start.seed))) {
    const { events, state } = played;
    const { fight, leg, hero } = (end = state);
    watch?.(played);
    milliseconds += timeOf(played);
    if (fight?.kind === "warden" && leg.number === content.pilgrimage.legs.length)
      atRoadsEnd ??= state;
    const last = events.find(({ type }) => type === "won" || type === "fled" || type === "fell");
    if (!last || !fight) continue;
    fights.push({
      leg: leg.number,
      kind: fight.kind,
      foe: fight.foes[0]?.kind ?? "",
      rounds: fight.round,
      won: last.type === "won",
      toll: fight.taken / hero.maxHealth,
    });
  }
  const won = end.phase.kind === "ended" && end.phase.outcome === "won";
  return { won, minutes: milliseconds / 60_000, fights, atRoadsEnd, end };
}

export function pilgrimageOf(
  content: Content,
  player: Player,
  { seed, ...terms }: Setting & Pick<Road, "seed">,
  watch?: (played: Played) => void,
): Pilgrimage {
  const { walker = content.firstWalker, night = 1, pools = content.pilgrimage.linkPools } = terms;
  return walkToEnd(content, player, newPilgrimage(content, { walker, night, seed, pools }), watch);
}

/** The points by which some runs lead others on the same seeds. */
export function leadOf(runs: readonly Pilgrimage[], others: readonly Pilgrimage[]): Estimate {
  return meanOf(runs.map(({ won }, index) => 100 * (Number(won) - Number(nth(others, index).won))));
}
