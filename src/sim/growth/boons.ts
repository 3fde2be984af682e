import { chance, pickSeveral } from "../dice.ts";
import { BOON_OFFERS } from "../fixed.ts";
import { entry } from "../lookup.ts";
import { percent } from "../numbers.ts";
import { hardshipOf } from "../pilgrimage/nights.ts";
import { drawable } from "../pools.ts";
import type { Turn, View } from "../turn.ts";
import type { BoonSource, Build } from "../types/index.ts";
import { rebuild } from "./build.ts";
import { evolutionMadeBy, fusedIn, nearEvolutions, rankOnFusing } from "./evolutions.ts";
import { activeBoons, boonRank } from "./hero-stats.ts";
import { isIdle } from "./idle.ts";
import { lastingSlots } from "./lasting.ts";
import { topRank } from "./ranks.ts";

/** The build once this boon has been taken, and has made any evolution that it completes. */
export function withBoon(view: View, boon: string, from: BoonSource): Build {
  const { build } = view.state.hero;
  const list = from === "lasting" ? "kept" : "boons";
  const taken = { ...build, [list]: [...build[list], boon] };
  const evolution = evolutionMadeBy(view, boon);
  if (!evolution) return taken;
  const rank = rankOnFusing(view.content, taken, evolution);
  return { ...taken, [list]: fusedIn(view.content, taken[list], evolution, rank) };
}

export function takeBoon(turn: Turn, boon: string, from: BoonSource): void {
  const rank = boonRank(turn.state.hero.build, boon) + 1;
  const evolution = evolutionMadeBy(turn, boon);
  const { kept, boons } = withBoon(turn, boon, from);
  rebuild(turn, { kept, boons });
  turn.emit({ type: "boonTaken", boon, rank });
  if (evolution) turn.emit({ type: "evolved", boon: evolution });
}

/** Any that would change something. An evolution is offered only to be raised, and its halves no more. */
export function offerable(view: View): string[] {
  const { content, state } = view;
  const { build } = state.hero;
  const held = activeBoons(content, build);
  const spent = held.flatMap((id) => entry(content.boons, id).evolvesFrom ?? []);
  return drawable(view).boons.filter((id) =>
    held.includes(id)
      ? boonRank(build, id) < topRank(content, id)
      : !entry(content.boons, id).evolvesFrom && !spent.includes(id),
  );
}

function hasSlot(view: View, boon: string): boolean {
  return new Set(withBoon(view, boon, "lasting").kept).size <= lastingSlots(view);
}

/** A boon that would fuse is judged by the evolution that it makes. */
function wouldFire(view: View, boon: string): boolean {
  const fires = (id?: string): boolean => !!id && !isIdle(view, entry(view.content.boons, id));
  return fires(boon) || fires(evolutionMadeBy(view, boon));
}

/** Fewer than three, or none, once the pool runs low. A wild boon, when there is one, comes last. */
export function offerBoons(turn: Turn, from: BoonSource, except: readonly string[] = []): string[] {
  const { content, state } = turn;
  const { favour, wildOdds, wildFrom } = content.tunables.boons;
  const die = turn.die("boons");
  const held = activeBoons(content, state.hero.build);
  const completing = nearEvolutions(turn).map(({ missing }) => missing);
  const { scarce } = drawable(turn);
  const weightOf = (id: string): number => {
    if (completing.includes(id)) return favour.completing;
    if (held.includes(id)) return favour.held;
    if (entry(content.boons, id).walker) return favour.own;
    return scarce.includes(id) ? favour.scarce : favour.fresh;
  };
  const pool = offerable(turn).filter(
    (id) =>
      !except.includes(id) && wouldFire(turn, id) && (from !== "lasting" || hasSlot(turn, id)),
  );
  const draw = (wild: boolean, count: number): string[] => {
    const ids = pool.filter((id) => !!entry(content.boons, id).wild === wild);
    return pickSeveral(die, ids, count, weightOf);
  };
  const { offers = BOON_OFFERS } = hardshipOf(content, state.mode);
  const { tier, wildness = 100 } = state.leg;
  const isLucky = tier >= wildFrom && chance(die, percent(wildOdds[from], wildness));
  const wild = draw(true, from === "wild" ? offers : Number(isLucky));
  return [...draw(false, offers - wild.length), ...wild];
}
