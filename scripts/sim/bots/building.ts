import { withBoon } from "../../../src/sim/growth/boons.ts";
import { withKept } from "../../../src/sim/growth/lasting.ts";
import { withKeepsake, withTrophy } from "../../../src/sim/growth/trophies.ts";
import { previewWay } from "../../../src/sim/pilgrimage/preview.ts";
import {
  choicesOf,
  entry,
  nearEvolutions,
  refusalOf,
  rerollPrice,
} from "../../../src/sim/queries.ts";
import type { Build, Command, CommandOf } from "../../../src/sim/types/index.ts";
import { best, type Mind } from "./mind.ts";
import { sparWith } from "./sparring.ts";

// The choices that make a build. Worths are logarithms, so 0.1 is about a tenth stronger.

export const LEAVE: Command = { type: "leave" };
const REROLL: Command = { type: "reroll" };

/** What holding half of an evolution is worth. */
const HALF_WORTH = 0.05;
/** A new offer is bought when the best is worth less than this, and it takes under this share of the purse. */
const POOR_OFFER = 0.07;
const PURSE_SHARE = 0.4;

function worthOf(mind: Mind, build: Build): number {
  const state = { ...mind.state, hero: { ...mind.state.hero, build } };
  const halves = nearEvolutions({ ...mind, state }).length;
  return sparWith(mind, build) + HALF_WORTH * Math.min(3, halves);
}

/** How much stronger this boon would make the hero. */
export function boonWorth(mind: Mind, boon: string): number {
  return worthOf(mind, withBoon(mind, boon, "shrine")) - worthOf(mind, mind.state.hero.build);
}

export function keepsakeWorth(mind: Mind, keepsake: string): number {
  const { build } = mind.state.hero;
  return worthOf(mind, { ...build, ...withKeepsake(build, keepsake) }) - worthOf(mind, build);
}

/** The land whose Warden and rules suit the build best. */
export function pickWay(mind: Mind): Command {
  const ways = choicesOf(mind).filter((command) => command.type === "way");
  const odds = ({ way }: CommandOf<"way">): number =>
    ways.length > 1 ? sparWith({ ...mind, ...previewWay(mind, way) }, mind.state.hero.build) : 0;
  return best(ways, odds) ?? LEAVE;
}

export function pickBoon(mind: Mind): Command {
  const { phase, hero } = mind.state;
  if (phase.kind !== "boon") return LEAVE;
  const now = worthOf(mind, hero.build);
  const offers = phase.offers.map((boon) => {
    const build = withBoon(mind, boon, phase.from);
    return { boon, gain: worthOf(mind, build) - now };
  });
  const { boon = "", gain = -1 } = best(offers, (offer) => offer.gain) ?? {};
  const isCheap = rerollPrice(mind) < hero.gold * PURSE_SHARE;
  if (gain < POOR_OFFER && isCheap && !refusalOf(mind, REROLL)) return REROLL;
  // Only a wild boon has a price that can make it worse than none.
  return gain > 0 || (boon && !entry(mind.content.boons, boon).wild)
    ? { type: "boon", boon }
    : LEAVE;
}

export function pickFork(mind: Mind): Command {
  const { phase, hero } = mind.state;
  const worth = (command: Command): number => {
    if (command.type !== "fork" || phase.kind !== "fork") return -Infinity;
    const forks = { ...hero.build.forks, [phase.skill]: command.into };
    return sparWith(mind, { ...hero.build, forks }, true);
  };
  return best(choicesOf(mind), worth) ?? LEAVE;
}

function bestKeep(mind: Mind, keeps: readonly CommandOf<"keep">[]): Command | undefined {
  const lasting = (build: Build): number => worthOf(mind, { ...build, boons: [] });
  const { build } = mind.state.hero;
  // With every slot taken, only the boon that would be missed least is ever given up.
  const without = (id: string): number =>
    lasting({ ...build, kept: build.kept.filter((it) => it !== id) });
  const weakest = keeps.some(({ replaces }) => replaces) && best([...new Set(build.kept)], without);
  const open = keeps.filter(({ replaces }) => !replaces || replaces === weakest);
  return best(open, (command) => lasting(withKept(mind.content, build, command)));
}

/** The Warden's trophy, then a boon to keep, then the road. */
export function celebrate(mind: Mind): Command {
  const { content, state } = mind;
  const choices = choicesOf(mind);
  const trophy = best(
    choices.filter((command) => command.type === "trophy"),
    (command) => sparWith(mind, withTrophy(content, state.hero.build, command), true),
  );
  return (
    trophy ??
    bestKeep(
      mind,
      choices.filter((command) => command.type === "keep"),
    ) ??
    LEAVE
  );
}
