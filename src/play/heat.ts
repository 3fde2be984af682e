import { HERO } from "../sim/fixed.ts";
import type { GameEvent } from "../sim/types/index.ts";
import type { Beat } from "./cue.ts";

/** A chain of this many triggers starts to build, and one of this many is at its height. */
const LINKS = { least: 4, most: 200 };
/** Milliseconds with no trigger, after which a chain is over. */
const COOLING = 700;

const REPEATED: ReadonlySet<GameEvent["type"]> = new Set([
  "fired",
  "hurt",
  "healed",
  "cleansed",
  "shielded",
  "afflicted",
  "energy",
  "flame",
]);

/** Whether a cascade can bring hundreds of this event, so that not all can be seen or heard. */
export function isRepeated({ type }: GameEvent): boolean {
  return REPEATED.has(type);
}

/** How far a chain of the hero's triggers has built, so that its picture and its sound rise together. */
export class Heat {
  #links = 0;
  #lastAt = -Infinity;

  /** From 0 to 1. Each doubling of the chain adds as much. */
  get level(): number {
    const { least, most } = LINKS;
    return Math.min(1, Math.log(Math.max(1, this.#links / least)) / Math.log(most / least));
  }

  hear({ event, start }: Pick<Beat, "event" | "start">): void {
    const isOver = event.type === "acted" || event.type === "roundBegun";
    if (isOver || start - this.#lastAt > COOLING) this.#links = 0;
    if (event.type !== "fired" || event.who !== HERO) return;
    this.#links++;
    this.#lastAt = start;
  }
}
