import { roadInSight, type RowInSight } from "../../play/looks.ts";
import type { Content, Encounter, Lane, State } from "../../sim/types/index.ts";
import type { Light } from "../figure.ts";
import { Layer } from "../layer.ts";
import { follow, ramp } from "../maths.ts";
import type { Moment } from "../scene.ts";
import type { Perspective } from "./perspective.ts";
import { RowView } from "./row-view.ts";
import { Stops } from "./stops.ts";

/** At a stop, the hero halts this share of a row before it. */
export const HALT = 0.36;
const ROWS_SHOWN = 3;
const LANES: readonly Lane[] = [0, 1, 2];
const OUT_OF_REACH = 0.32;

/** What the hero is standing at, by the phase, or for a boon by where it came from. */
const STOPS: Readonly<Partial<Record<string, Encounter>>> = {
  campfire: { kind: "campfire" },
  trader: { kind: "trader" },
  shrine: { kind: "shrine" },
  reward: { kind: "chest", mimic: false },
};

function stopOf({ phase }: State): Encounter | undefined {
  if (phase.kind === "tale") return { kind: "unknown", tale: phase.tale };
  if (phase.kind === "told") return { kind: "unknown", tale: phase.telling.tale };
  return STOPS[phase.kind === "boon" ? phase.from : phase.kind];
}

export function atStop(state: State): boolean {
  return stopOf(state) !== undefined;
}

export function atTale(state: State): boolean {
  return stopOf(state)?.kind === "unknown";
}

/** The rows ahead, and the one that the hero has just entered. */
export class Rows {
  readonly view = new Layer();
  readonly #stops: Stops;
  readonly #light: Light;
  readonly #redraw: () => void;
  /** By row number, from 0. */
  readonly #rowViews = new Map<number, RowView>();
  readonly #content: Content;
  #tales: Promise<void> | undefined;
  #state: State | null = null;
  #inSight: readonly RowInSight[] = [];

  constructor(content: Content, light: Light, redraw: () => void) {
    this.#content = content;
    this.#light = light;
    this.#redraw = redraw;
    this.#stops = new Stops(this.view, light);
  }

  /** The distance of the nearest row that the land hides. With none hidden, it is past the last row. */
  get firstHidden(): number {
    return this.#inSight.length < (this.#state?.ahead.length ?? 0)
      ? this.#inSight.length
      : ROWS_SHOWN;
  }

  /** `shift` is how many rows they have still to come forward: 1 as a lane is taken, and then less. */
  draw(perspective: Perspective, state: State, shift: number, { time, elapsed }: Moment): void {
    if (state !== this.#state) this.#follow(state);
    this.#stops.seconds = time / 1000;
    const listening = atTale(state);
    for (let ahead = ROWS_SHOWN - 1; ahead >= -1; ahead--) {
      const rowView = this.#rowViews.get(state.row + ahead);
      if (!rowView) continue;
      const seen = this.#inSight[ahead];
      // A row that has been seen is hidden again if the flame sinks, or while a tale stands before it.
      rowView.seen = follow(rowView.seen, ahead < 0 || (seen && !listening) ? 1 : 0, elapsed, 160);
      for (const lane of LANES) {
        const reached = ahead < 0 ? lane === state.lane : seen?.reached.includes(lane);
        const goal =
          ahead < 0 ? (reached ? ramp(0.05, HALT * 0.9, shift) : 0) : reached ? 1 : OUT_OF_REACH;
        rowView.shown[lane] = follow(rowView.shown[lane] ?? 1, goal, elapsed, 110);
      }
      rowView.draw(
        perspective,
        this.#stops,
        ahead + shift,
        ahead < 0 ? ramp(0.6, HALT, shift) : 0,
        time,
      );
    }
    this.view.end();
  }

  async loaded(): Promise<void> {
    const state = this.#state;
    if (state) await this.#rowViews.get(state.row)?.loadFoes({ content: this.#content, state });
    await this.#tales;
  }

  /** Forgets every row, for a new stretch of road. */
  clear(): void {
    for (const rowView of this.#rowViews.values()) rowView.destroy();
    this.#rowViews.clear();
    this.#state = null;
  }

  #follow(state: State): void {
    const { row, lane, leg } = state;
    if (this.#state?.leg.attempt !== leg.attempt || this.#state.leg.number !== leg.number)
      this.clear();
    this.#state = state;
    this.#inSight = roadInSight({ content: this.#content, state });
    for (const [number, rowView] of this.#rowViews) {
      if (number >= row - 1) continue;
      rowView.destroy();
      this.#rowViews.delete(number);
    }
    const stop = stopOf(state);
    if (stop) {
      const here = LANES.map((each) => (each === lane ? stop : null));
      const choice = state.phase.kind === "told" ? state.phase.telling.choice : undefined;
      this.#showTales(this.#rowView(row - 1, here), here, choice);
    }
    for (const [index, { row: lanes }] of this.#inSight.entries()) {
      const rowView = this.#rowView(row + index, lanes);
      if (index === 0) void rowView.loadFoes({ content: this.#content, state }).then(this.#redraw);
      if (index === 0) this.#showTales(rowView, lanes);
    }
    const farFirst = [...this.#rowViews].toSorted(([a], [b]) => b - a);
    this.view.children = farFirst.map(([, rowView]) => rowView.view);
  }

  /** A row's tale can be dealt anew while it is in sight, so this is asked at every change. */
  #showTales(rowView: RowView, lanes: readonly (Encounter | null)[], choice?: string): void {
    for (const [lane, encounter] of lanes.entries()) {
      if (encounter?.kind !== "unknown") continue;
      this.#tales = import("../story/tale-figure.ts")
        .then(({ TaleFigure }) => rowView.showTale(lane, encounter.tale, choice, TaleFigure))
        .then(this.#redraw, reportError);
    }
  }

  #rowView(number: number, lanes: readonly (Encounter | null)[]): RowView {
    const rowView = this.#rowViews.get(number) ?? new RowView(lanes, this.#light);
    this.#rowViews.set(number, rowView);
    return rowView;
  }
}
