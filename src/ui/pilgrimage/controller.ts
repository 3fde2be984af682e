import type { ReadonlySignal, Signal } from "@preact/signals-core";
import type { RunCard } from "../../save/types.ts";
import type { Content, PilgrimageLink, Road } from "../../sim/types/index.ts";

export type Choice = Pick<Road, "walker" | "night">;

/** What the Pilgrimage's screens can see and ask for. */
export interface PilgrimageController {
  readonly content: Content;
  /** The Walker and Night on the poster. Null until the player has picked either. */
  readonly picked: Signal<Choice | null>;
  /** The road of the link last opened, until it is walked or put aside. */
  readonly offered: Signal<Road | "newer" | null>;
  readonly underWay: ReadonlySignal<RunCard | null>;
  /** Puts a link's road on the poster. Nothing begins or ends until the player says so. */
  offer(link: PilgrimageLink): void;
  /** A road that has not been walked, with all that the player has unlocked. */
  newRoad(choice: Choice): Road;
  /** Reads again what is stored, which another tab may have changed. */
  refresh(): Promise<void>;
  linkTo(road: Road): string;
}
