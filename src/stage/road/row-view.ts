import type { View } from "../../play/looks.ts";
import type { Encounter, Stakes } from "../../sim/types/index.ts";
import type { FoeFigure, Light } from "../figure.ts";
import { loadInRun } from "../foes/load-in-run.ts";
import { REST } from "../foes/posing.ts";
import { Layer } from "../layer.ts";
import { ramp } from "../maths.ts";
import type { TaleFigure } from "../story/tale-figure.ts";
import type { Perspective } from "./perspective.ts";
import type { Stops } from "./stops.ts";

/**
 * A row's depth grows with its distance. Distance 0 is the next row to be met, and the hero stands just
 * ahead of distance -1.
 */
const FIRST_DEPTH = 1.7;
const DEPTH_GROWTH = 1.78;
/** Where each member of a pack stands, in lanes from the middle of its own. A swarm shows only these. */
const ASIDE = [-0.08, 0.22, -0.26];

export function depthOf(distance: number): number {
  return FIRST_DEPTH * DEPTH_GROWTH ** distance;
}

function stakesOf(encounter: Encounter | null | undefined): Stakes {
  return (encounter && "stakes" in encounter && encounter.stakes) || {};
}

interface Waiting {
  readonly figure: FoeFigure;
  readonly lane: number;
  /** 0 leads the pack. */
  readonly order: number;
  readonly of: number;
}

/** One row of the road: medallions from afar, and figures once it is next. */
export class RowView {
  readonly view = new Layer();
  /** How brightly each lane shows, from 0 to 1. */
  readonly shown = [1, 1, 1];
  /** From 0, hidden by the land, to 1. */
  seen = 0;
  readonly #stakes: readonly Stakes[];
  readonly #lanes: readonly (Encounter | null)[];
  readonly #light: Light;
  readonly #barred: boolean;
  readonly #pose = { ...REST };
  readonly #foes: Waiting[] = [];
  readonly #tales = new Map<number, TaleFigure>();
  #gone = false;
  #loading: Promise<void> | null = null;

  constructor(lanes: readonly (Encounter | null)[], light: Light) {
    this.#barred = lanes[1]?.kind === "warden";
    this.#lanes = this.#barred ? [null, lanes[1] ?? null, null] : lanes;
    this.#stakes = lanes.map(stakesOf);
    this.#light = light;
  }

  /** Loads its foes, once. */
  loadFoes(run: View): Promise<void> {
    return (this.#loading ??= this.#load(run).catch(reportError));
  }

  /** `choice` is the one that has been made in the tale, if any. */
  showTale(
    lane: number,
    tale: string,
    choice: string | undefined,
    Figure: typeof TaleFigure,
  ): void {
    if (this.#gone) return;
    let figure = this.#tales.get(lane);
    if (figure?.tale !== tale) {
      figure?.destroy();
      figure = new Figure(tale, lane === 0 ? -1 : 1, this.#light);
      this.#tales.set(lane, figure);
      this.view.children = [...this.view.children, figure.view];
    }
    figure.choice = choice;
  }

  /** `met` runs from 0 to 1 as the hero comes up to it. */
  draw(perspective: Perspective, stops: Stops, distance: number, met: number, time: number): void {
    const depth = depthOf(distance);
    const y = perspective.y(depth);
    const scale = (perspective.unit * 1.05) / depth;
    const real = ramp(0.3, 0.08, distance);
    const present = this.seen * ramp(2.9, 2.3, distance) * ramp(-1.15, -0.75, distance);
    const radius =
      Math.max(11.5, perspective.unit * 22 * depth ** -0.42) * (this.#barred ? 1.4 : 1);
    // Far lanes are narrower than a medallion that can be read, so the medallions spread a little.
    const gap = Math.max(perspective.laneWidth / depth, radius * 2.25);
    const middle = perspective.x(0, depth);
    stops.y = y;
    for (let lane = 0; lane < 3; lane++) {
      const encounter = this.#lanes[lane];
      if (!encounter) continue;
      const shown = present * (this.#barred ? 1 : (this.shown[lane] ?? 1));
      stops.x = middle + (lane - 1) * gap;
      stops.scale = radius / 20;
      stops.alpha = shown * (1 - real);
      const hasBounty = !!this.#stakes[lane]?.bounty;
      stops.medallion(encounter.kind, hasBounty);
      stops.scale = scale;
      stops.alpha = shown * real;
      const tale = this.#tales.get(lane);
      tale?.draw(stops, perspective, met, time);
      if (tale) continue;
      stops.backlight();
      if (this.#barred) stops.barrier((1.6 * gap) / scale);
      stops.figure(encounter, met);
      if (hasBounty) stops.bounty((lane === 2 ? -0.4 : 0.4) * (gap / scale));
    }
    for (let lane = 0; lane < 3; lane++) {
      if (!this.#stakes[lane]?.terms) continue;
      stops.x = middle + (lane - 1) * Math.max(gap * 1.02, radius * 2);
      stops.scale = Math.max(scale, radius / 60);
      stops.alpha = present;
      stops.terms();
    }

    this.#pose.call = met * 0.8;
    for (const { figure, lane, order, of } of this.#foes) {
      const { view, box } = figure;
      const alpha = present * real * (this.#barred ? 1 : (this.shown[lane] ?? 1));
      view.visible = alpha > 0.01;
      if (!view.visible) continue;
      const room = this.#barred ? 2.6 : of > 1 ? 0.86 : 1.02;
      const headroom = this.#barred ? 350 : 118;
      const size =
        Math.min(
          scale * (this.#barred ? 1.25 : 1),
          (gap * room) / (box.right - box.left),
          (scale * headroom) / -box.top,
        ) * (order ? 0.72 : 1);
      const facing = lane === 0 ? -1 : 1;
      const aside = of > 1 ? (ASIDE[order] ?? 0) : 0;
      const x =
        middle + (lane - 1 + aside * facing) * gap - (facing * size * (box.left + box.right)) / 2;
      view.place(
        x,
        y - (order ? 14 + order * (box.bottom < -10 ? 12 : 3) : 0) * scale,
        facing * size,
        size,
      );
      view.alpha = order ? alpha * 0.6 : alpha;
      figure.light(this.#light, size);
      figure.pose(this.#pose, time + lane * 710 + order * 430);
    }
  }

  destroy(): void {
    for (const { figure } of this.#foes.splice(0)) figure.destroy();
    for (const tale of this.#tales.values()) tale.destroy();
    this.#gone = true;
  }

  async #load(run: View): Promise<void> {
    for (const [lane, encounter] of this.#lanes.entries()) {
      const pack =
        encounter && "pack" in encounter ? encounter.pack.foes.slice(0, ASIDE.length) : [];
      for (const [order, id] of pack.entries()) {
        const figure = await loadInRun(run, id);
        if (this.#gone) return figure.destroy();
        this.view.children = [figure.view, ...this.view.children];
        this.#foes.push({ figure, lane, order, of: pack.length });
      }
    }
  }
}
