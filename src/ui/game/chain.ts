import { HERO } from "../../sim/queries.ts";
import type { GameEvent } from "../../sim/types/index.ts";

/** What one deed has set off so far. */
export interface Chain {
  /** How many of the hero's triggers have fired. */
  readonly links: number;
  /** All the health that foes have lost. */
  readonly damage: number;
}

export const NO_CHAIN: Chain = { links: 0, damage: 0 };

/** With fewer links than this, the figures over the foes tell all that there is to tell. */
const CASCADE = 4;

export function isCascade({ links, damage }: Chain): boolean {
  return links >= CASCADE && damage > 0;
}

export function chainAfter(chain: Chain, event: GameEvent): Chain {
  if (event.type === "acted" || event.type === "moved" || event.type === "fightBegun")
    return NO_CHAIN;
  if (event.type === "hurt" && event.who !== HERO)
    return { ...chain, damage: chain.damage + event.amount };
  const isLink =
    event.type === "fired" &&
    event.who === HERO &&
    event.source.kind !== "status" &&
    event.source.kind !== "rule";
  return isLink ? { ...chain, links: chain.links + 1 } : chain;
}
