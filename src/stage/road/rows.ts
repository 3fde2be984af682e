import type { Encounter, State } from "../../sim/types/index.ts";
import type { Light } from "../figure.ts";
import { follow, ramp } from "../maths.ts";
import type { Moment } from "../scene.ts";
import { Sheet } from "../sheet.ts";
import type { Lens } from "./lens.ts";
import { Rank } from "./rank.ts";
import { Stops } from "./stops.ts";

/** How far, in rows, the hero stops short of passing what was met. */
export const HALT = 0.36;
const OUT_OF_REACH = 0.32;

const STONE = { kind: "unknown", tale: "" } as const;
/** What the hero is standing at, by the phase, or for a boon by where it came from. */
const STOPS: Readonly<Partial<Record<string, Encounter>>> = {
  campfire: { kind: "campfire" },
  trader: { kind: "trader" },
  shrine: { kind: "shrine" },
  tale: STONE,
  told: STONE,
  reward: { kind: "chest", mimic: false },
};

function stopOf({ phase }: State): Encounter | undefined {
  return STOPS[phase.kind === "boon" ? phase.from : phase.kind];
}

export function atStop(state: State): boolean {
  return stopOf(state) !== undefined;
}

/** The rows ahead, and the one that the hero has just entered. */
export class Rows {
  readonly view = new Sheet();
  readonly #stops: Stops;
  readonly #light: Light;
  readonly #redraw: () => void;
  /** By row number, from 0. */
  readonly #ranks = new Map<number, Rank>();
  #state: State | null = null;

  constructor(light: Light, redraw: () => void) {
    this.#light = light;
    this.#redraw = redraw;
    this.#stops = new Stops(this.view, light);
  }

  /** `shift` is how many slots the rows have still to come forward: 1 as a lane is taken, and then less. */
  draw(lens: Lens, state: State, shift: number, { time, elapsed }: Moment): void {
    if (state !== this.#state) this.#follow(state);
    this.#stops.seconds = time / 1000;
    for (let ahead = 2; ahead >= -1; ahead--) {
      const rank = this.#ranks.get(state.row + ahead);
      if (!rank) continue;
      for (let lane = 0; lane < 3; lane++) {
        const reached = Math.abs(lane - state.lane) <= ahead + 1;
        const goal =
          ahead < 0 ? (reached ? ramp(0.05, HALT * 0.9, shift) : 0) : reached ? 1 : OUT_OF_REACH;
        rank.shown[lane] = follow(rank.shown[lane] ?? 1, goal, elapsed, 110);
      }
      rank.draw(lens, this.#stops, ahead + shift, ahead < 0 ? ramp(0.6, HALT, shift) : 0, time);
    }
    this.view.end();
  }

  async loaded(): Promise<void> {
    await this.#ranks.get(this.#state?.row ?? 0)?.muster();
  }

  /** Forgets every row, for a new stretch of road. */
  clear(): void {
    for (const rank of this.#ranks.values()) rank.destroy();
    this.#ranks.clear();
    this.#state = null;
  }

  #follow(state: State): void {
    const { row, lane, ahead, leg } = state;
    if (this.#state?.leg.attempt !== leg.attempt || this.#state.leg.number !== leg.number)
      this.clear();
    this.#state = state;
    for (const [number, rank] of this.#ranks) {
      if (number >= row - 1) continue;
      rank.destroy();
      this.#ranks.delete(number);
    }
    const stop = stopOf(state);
    if (stop)
      this.#rank(
        row - 1,
        [0, 1, 2].map((each) => (each === lane ? stop : null)),
      );
    for (const [index, lanes] of ahead.entries()) {
      const rank = this.#rank(row + index, lanes);
      if (index === 0) void rank.muster().then(this.#redraw);
    }
    const farFirst = [...this.#ranks].toSorted(([a], [b]) => b - a);
    this.view.children = farFirst.map(([, rank]) => rank.view);
  }

  #rank(number: number, lanes: readonly (Encounter | null)[]): Rank {
    const rank = this.#ranks.get(number) ?? new Rank(lanes, this.#light);
    this.#ranks.set(number, rank);
    return rank;
  }
}
