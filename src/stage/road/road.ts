import type { Beat, Cue } from "../../play/cue.ts";
import type { Game } from "../../play/game.ts";
import { Layer } from "../layer.ts";
import { between, follow, progress, ramp } from "../maths.ts";
import { mix } from "../paint/colour.ts";
import type { Moment, Scene } from "../scene.ts";
import { Backdrop } from "../scenery/backdrop.ts";
import { groundOf, type Land, type Tints } from "../scenery/land.ts";
import { drawWeather } from "../scenery/weather.ts";
import type { StageSetup } from "../setup.ts";
import type { Viewport } from "../viewport.ts";
import { BentRoad } from "./bent-road.ts";
import { Ground } from "./ground.ts";
import { Perspective } from "./perspective.ts";
import { RoadHero } from "./road-hero.ts";
import { atStop, atTale, HALT, Rows } from "./rows.ts";

/** From this width a stop's panel stands to one side, and hides none of the road. */
const PANEL_ASIDE = 768;

/** A tale's scene is shown large, so the hero stands this many times as far from it. */
const TALE_ROOM = 1.6;
/** The pixels by which the view moves left, so that a panel at the side covers none of that scene. */
const TALE_SHUNT = 190;

/** The depth that the hero covers in a millisecond, and the extra depth covered in the dash to a row. */
const SPEED = 0.00078;
const DASH = 1.1;
/** Milliseconds for one biome to melt into the next. */
const MELT = 3200;
const TINTS = ["zenith", "mid", "horizon", "fog", "ink", "accent"] as const;

export interface RoadSetup extends StageSetup {
  /** Asks for a frame, when art arrives. */
  readonly redraw: () => void;
}

/** The view from behind the hero: three lanes, the rows ahead, and the landmark that they lead to. */
export class Road implements Scene {
  readonly view = new Layer();
  base = 0;
  lands: readonly Land[];
  readonly #game: Game;
  readonly #layout: StageSetup["layout"];
  readonly #land: Land;
  readonly #tints: Tints;
  readonly #perspective = new Perspective();
  readonly #ground = new Ground(this.#perspective);
  readonly #backdrop: Backdrop;
  readonly #bend: BentRoad;
  readonly #rows: Rows;
  readonly #hero: RoadHero;
  readonly #weather = new Layer();
  /** The land just left, until it has melted away. */
  #before: { land: Land; backdrop: Backdrop; since: number } | null = null;
  #dash: Beat | null = null;
  #shift = HALT;
  #covered = 0;
  #shunted = 0;
  #nearness: number;
  #lastTime: number;

  constructor(game: Game, setup: RoadSetup, land: Land, before: Land) {
    const { row, leg, lane } = game.shown.peek();
    this.#game = game;
    this.#layout = setup.layout;
    this.#land = land;
    this.#tints = { ...land.tints };
    this.lands = [land];
    this.#lastTime = game.time;
    this.#nearness = row / (leg.rows + 1);
    this.#perspective.travel = leg.number * 31 + row * 4.3;
    this.#backdrop = new Backdrop(land);
    this.#rows = new Rows(game.content, land.light, setup.redraw);
    this.#bend = new BentRoad(leg.bend, setup.redraw);
    this.#hero = new RoadHero(game, setup, land.light);
    this.#hero.lane = lane - 1;
    this.#perspective.lane = (lane - 1) * 0.4;
    this.view.children = [
      this.#backdrop.layer,
      this.#ground.layer,
      this.#bend.layer,
      this.#weather,
      this.#rows.view,
      this.#hero.view,
    ];
    if (before === land) return;
    this.lands = [land, before];
    this.#before = { land: before, backdrop: new Backdrop(before), since: game.time };
    this.#backdrop.layer.children = [this.#before.backdrop.layer];
  }

  hear(cue: Cue): void {
    this.#hero.hear(cue);
    if (cue.kind === "cut") this.#dash = null;
    if (cue.kind === "beat" && cue.event.type === "laneTaken") this.#dash = cue;
  }

  update(viewport: Viewport, moment: Moment): void {
    const state = this.#game.shown.peek();
    const perspective = this.#perspective;
    const { kind } = state.phase;
    // A campfire and a shrine have only a row of buttons, like the road's.
    const hasPanel = kind !== "campfire" && kind !== "shrine" && atStop(state);
    const panelled = hasPanel && viewport.width < PANEL_ASIDE;
    const usual = kind === "trader" && viewport.width < viewport.height ? 0.62 : 0.37;
    const panel = atTale(state) ? Math.max(usual, this.#layout.talePanel.peek()) : usual;
    this.#covered = follow(this.#covered, panelled ? panel : 0, moment.elapsed, 160);
    perspective.fit(viewport, this.#covered);
    const shunted = atTale(state) && !panelled ? TALE_SHUNT : 0;
    this.#shunted = follow(this.#shunted, shunted, moment.elapsed, 260);
    perspective.centre -= this.#shunted;
    this.#advance(moment);
    this.#nearness = follow(this.#nearness, state.row / (state.leg.rows + 1), moment.elapsed, 600);
    const melt = this.#melt(viewport, moment);
    this.#place(this.#backdrop, this.#nearness, viewport, moment);
    this.#ground.paved = !this.#bend.art.patch;
    this.#ground.update(viewport, this.#tints, this.#before?.land ?? this.#land, this.#land, melt);
    this.#rows.draw(perspective, state, this.#shift, moment);
    this.#bend.draw(perspective, this.#tints, this.#rows.firstHidden, moment);
    this.#weather.alpha = this.#bend.layer.alpha = melt;
    drawWeather(this.#weather, this.#land, viewport, perspective.unit * 0.8, moment);
    this.#hero.draw(perspective, this.#bend.art, moment);
  }

  loaded(): Promise<unknown> {
    return Promise.all([this.#rows.loaded(), this.#bend.loaded]);
  }

  destroy(): void {
    this.#rows.clear();
    this.#hero.destroy();
  }

  #advance(moment: Moment): void {
    const { time, elapsed, reducedMotion } = moment;
    const state = this.#game.shown.peek();
    const perspective = this.#perspective;
    const hero = this.#hero;
    const dash = this.#dash;
    const dashed = dash ? progress(time, dash.start, dash.start + dash.length) : 1;
    const bound = dashed < 1 ? this.#game.state.peek() : state;
    const stopped = atStop(bound);
    const shift = this.#shift;
    if (dashed < 1) this.#shift = 1 - (1 - HALT) * ramp(-0.1, 1, dashed);
    else this.#shift = follow(Math.min(shift, HALT), stopped ? HALT : 0, elapsed, 200);

    // At a stop the hero steps aside and the view swings over, so that both can be seen.
    const lane = state.lane - 1;
    const room = atTale(bound) ? TALE_ROOM : 1;
    const aside = stopped ? (lane < 0 ? -0.66 : 0.62) * room * ramp(0.95, 0.5, this.#shift) : 0;
    hero.move(lane - aside, stopped && dashed > 0.8, moment);
    perspective.lane = follow(
      perspective.lane,
      stopped ? lane - aside / 2 / room : lane * 0.4,
      elapsed,
      300,
    );
    perspective.winding = reducedMotion ? 0 : 1;
    const advance =
      (time - this.#lastTime) * SPEED * hero.pace + Math.max(0, shift - this.#shift) * DASH;
    perspective.travel += reducedMotion ? advance * 0.25 : advance;
    this.#lastTime = time;
  }

  /** Blends the colours of the land before into this one's, and gives how far that has got. */
  #melt(viewport: Viewport, moment: Moment): number {
    const before = this.#before;
    const { tints, art } = this.#land;
    const melt = before ? ramp(0, MELT, moment.time - before.since) : 1;
    const from = before?.land ?? this.#land;
    for (const name of TINTS) this.#tints[name] = mix(from.tints[name], tints[name], melt);
    this.base = groundOf(this.#tints, between(from.art.pallor, art.pallor, melt));
    if (before && melt < 1) {
      before.backdrop.layer.alpha = 1 - melt;
      this.#place(before.backdrop, 1 + melt, viewport, moment);
    } else if (before) {
      this.#backdrop.layer.children = [];
      this.#before = null;
      this.lands = [this.#land];
    }
    return melt;
  }

  #place(backdrop: Backdrop, nearness: number, viewport: Viewport, moment: Moment): void {
    const { horizon, centre, lane, laneWidth } = this.#perspective;
    const size = (horizon - viewport.top * 0.5) / 215;
    backdrop.horizon = horizon;
    backdrop.top = viewport.top;
    backdrop.sunX = backdrop.landmarkX = centre;
    backdrop.sway = lane * laneWidth;
    backdrop.unit = size;
    backdrop.landmarkSize = size * (0.78 + 0.46 * nearness);
    backdrop.sunSize = size * (0.86 + 0.3 * nearness);
    backdrop.update(viewport.width, moment);
  }
}
