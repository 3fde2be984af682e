import { signal } from "@preact/signals-core";
import type { Lane, State } from "../sim/types/index.ts";

/** Where a fighter stands at rest, in CSS pixels from the window's top left. */
export interface Spot {
  readonly x: number;
  /** The top of its head, and its feet. A flyer's `bottom` is above the ground. */
  readonly top: number;
  readonly bottom: number;
  readonly width: number;
}

export const NO_INSETS = { top: 0, right: 0, bottom: 0 };

/** What the screens and the stage must agree on, since real controls lie over a canvas. */
export class Layout {
  /** Set by the screen: the pixels that its controls cover at each edge. */
  readonly insets = signal(NO_INSETS);
  /** Set by a tale's panel: the share of the window's height that it covers. */
  readonly talePanel = signal(0);
  /** Set by the stage: by fighter id. On the road it holds the hero alone. */
  readonly spots = signal<ReadonlyMap<number, Spot>>(new Map());
  /** True until the stage has first drawn, and while a GPU reset has left it blank. The game waits meanwhile. */
  readonly stageBlank = signal(false);
  /** Set by the Daily Road: the lane of each friend's lantern, and whether it has gone out. */
  readonly ghosts = signal<readonly { readonly lane: Lane; readonly out: boolean }[]>([]);
}

/** The stops that follow a fight are taken where it was fought. */
export function inArena(state: State): boolean {
  return state.fight !== null && state.phase.kind !== "road";
}
