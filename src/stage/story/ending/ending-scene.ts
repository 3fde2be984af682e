import { type EndingCast, passingOf } from "../../../play/ending.ts";
import type { Content, Stretch } from "../../../sim/types/index.ts";
import { walkerOf } from "../../hero/outfit.ts";
import { loadWalker } from "../../hero/roster.ts";
import { Layer } from "../../layer.ts";
import { likenessFigure } from "../../likeness/likeness-figure.ts";
import { arch, between, follow, progress, wrap } from "../../maths.ts";
import { scatter } from "../../noise.ts";
import { mix } from "../../paint/colour.ts";
import { WHITE } from "../../paint/tints.ts";
import type { Wash } from "../../render/renderer.ts";
import { ambientTime, type GuestScene, type Moment, type Scene } from "../../scene.ts";
import { Backdrop } from "../../scenery/backdrop.ts";
import { COMMON } from "../../scenery/common-pictures.ts";
import type { Land } from "../../scenery/land.ts";
import { drawWeather } from "../../scenery/weather.ts";
import type { Viewport } from "../../viewport.ts";
import { Cast } from "./cast.ts";
import { DIALS, type Dials, dialsAt, lengthOf, OPENING, type Shot } from "./dials.ts";
import type { Frame } from "./frame.ts";
import { Lands } from "./lands.ts";
import { HeroPlayer } from "./player.ts";
import { houseX, shotOf } from "./shots.ts";
import { hoursOver, Sky } from "./sky.ts";
import { Wardens } from "./wardens.ts";

/** Milliseconds. A shot that is cut short catches up with this lag, and so never jumps. */
const CATCHING_UP = 170;
/** With reduced motion each shot is a still, and this is the fade from one to the next. */
const FADE = 700;
const SNOWFLAKES = 70;
const TUFT_GAP = 26;

/** The ending's picture. It is its own guest: `open` gives it the road's first land. */
export class EndingScene implements Scene, GuestScene {
  readonly view = new Layer();
  readonly wash: Wash = { tint: 0, alpha: 0 };
  readonly place: Stretch;
  base = 0;
  lands: readonly Land[] = [];
  /** The pixels at the foot of the window that words and buttons cover. */
  covered = 0;

  readonly #sky = new Sky();
  readonly #lands: Lands;
  readonly #wardens: Wardens;
  readonly #cast: Cast;
  readonly #ground = new Layer();
  readonly #air = new Layer();
  readonly #petals = new Layer();
  readonly #hours: ReturnType<typeof hoursOver>;
  readonly #shotOf: (id: string) => Shot;
  #firstLand: Backdrop | null = null;
  #shot: Shot = [];
  #before = OPENING;
  #start = 0;
  #dials: Dials | null = null;
  #floor = 0;

  private constructor(
    route: readonly [Stretch, ...Stretch[]],
    lands: Lands,
    cast: Cast,
    afterKeeper: boolean,
  ) {
    const passing = passingOf(route);
    this.place = route[0];
    this.#lands = lands;
    this.#cast = cast;
    this.#wardens = new Wardens(passing, lands);
    this.#hours = hoursOver(passing);
    this.#shotOf = (id) => shotOf(id, afterKeeper, passing.length);
  }

  static async paint(content: Content, { hero, keeper }: EndingCast): Promise<EndingScene> {
    const [first, ...rest] = content.route;
    if (!first) throw new Error("The road has no land.");
    const [lands, kept] = await Promise.all([
      Lands.paint(content.route, passingOf(content.route)),
      keeper && likenessFigure(content, keeper, (rest.at(-1) ?? first).biome, "warden"),
      loadWalker(walkerOf(hero)),
    ]);
    const cast = new Cast(new HeroPlayer(hero, content), kept, houseX(rest.length));
    return new EndingScene([first, ...rest], lands, cast, !!keeper);
  }

  open(land: Land): Scene {
    this.lands = [land];
    this.#firstLand = new Backdrop(land);
    const distance = [this.#sky.view, this.#lands.view, this.#lands.lights, this.#firstLand.layer];
    const near = [this.#cast.view, this.#ground, this.#air, this.#petals];
    this.view.children = [...distance, this.#wardens.view, ...near];
    return this;
  }

  /** Begins the last of these shots at `time`, and gives its length in milliseconds. */
  play(ids: readonly string[], time: number): number {
    this.hold(ids.slice(0, -1), time);
    this.#shot = this.#shotOf(ids.at(-1) ?? "");
    return lengthOf(this.#shot) * 1000;
  }

  /** Goes to where these shots leave the picture. */
  hold(ids: readonly string[], time: number): void {
    this.#shot = [];
    this.#before = ids.map(this.#shotOf).reduce((before, shot) => dialsAt(before, shot), OPENING);
    this.#start = time;
    // Only the ending that the travellers come to shows the Wardens.
    if (this.#before.company > 0) void this.#wardens.load();
  }

  update(viewport: Viewport, moment: Moment): void {
    const frame = this.#frameOf(viewport, moment);
    const { origin, scale, tints, dials } = frame;
    this.base = tints.zenith;
    this.#cast.view.place(origin.x, origin.y, scale);
    this.#cast.draw(frame);
    const { x, y } = this.#cast.flame;
    for (const { view } of [this.#sky, this.#lands]) {
      view.visible = dials.greenway < 0.99;
      view.floor = origin.y;
    }
    this.#sky.draw(frame, { x: origin.x + x * scale, y: origin.y + y * scale });
    this.#lands.draw(frame);
    this.#wardens.draw(frame);
    this.#drawFirstLand(frame, viewport, moment);
    this.#drawGround(frame);
    this.#drawSnow(frame);
  }

  destroy(): void {
    for (const part of [this.#lands, this.#wardens, this.#cast]) part.destroy();
  }

  /** Turns the dials toward where the shot has them now. */
  #turn({ time, elapsed, reducedMotion }: Moment): Dials {
    const since = time - this.#start;
    const wanted = dialsAt(this.#before, this.#shot, reducedMotion ? Infinity : since / 1000);
    const dials = (this.#dials ??= wanted);
    const fade = reducedMotion && this.#shot.length > 0 ? progress(since, 0, FADE) : 1;
    this.wash.alpha = Math.min(1, 1.3 * arch(fade));
    if (fade < 0.5) return dials;
    for (const dial of DIALS)
      dials[dial] = follow(
        dials[dial],
        wanted[dial],
        reducedMotion ? Infinity : elapsed,
        CATCHING_UP,
      );
    return dials;
  }

  #frameOf({ width, height }: Viewport, moment: Moment): Frame {
    const dials = this.#turn(moment);
    const elapsed = moment.reducedMotion ? Infinity : moment.elapsed;
    const wanted = Math.max(height * 0.3, Math.min(height * 0.78, height - this.covered - 8));
    const floor = (this.#floor = follow(this.#floor || wanted, wanted, elapsed, 300));
    const scale = Math.min(width, floor * 0.94) / dials.span;
    const unit = Math.min(width / 390, floor / 480);
    const origin = { x: width / 2 - dials.cameraX * scale, y: floor + dials.cameraY * scale };
    const horizon = between(between(floor, origin.y, 0.5) - 76 * unit, floor * 0.3, dials.crane);
    const tints = this.#hours(dials);
    tints.ink = mix(tints.ink, this.lands[0]?.tints.ink ?? 0, dials.greenway);
    return {
      dials,
      time: ambientTime(moment),
      elapsed,
      width,
      height,
      origin,
      scale,
      unit,
      horizon,
      tints,
    };
  }

  #drawFirstLand({ dials, width, origin, unit }: Frame, viewport: Viewport, moment: Moment): void {
    const [backdrop, [land]] = [this.#firstLand, this.lands];
    if (!backdrop || !land) return;
    for (const layer of [backdrop.layer, this.#petals])
      Object.assign(layer, { alpha: dials.greenway, visible: dials.greenway > 0.01 });
    if (!backdrop.layer.visible) return;
    backdrop.horizon = origin.y;
    backdrop.unit = backdrop.sunSize = backdrop.landmarkSize = unit * 1.55;
    backdrop.sunX = backdrop.landmarkX = width / 2 + (50 + 120 * (1 - dials.greenway)) * unit;
    backdrop.update(width, moment);
    drawWeather(this.#petals, land, { ...viewport, bottom: origin.y }, unit, moment);
  }

  #drawGround({ origin, scale, width, height, tints, time }: Frame): void {
    const [layer, [land]] = [this.#ground, this.lands];
    layer.put(COMMON.solid, 0, origin.y - 1, width, Math.max(0, height - origin.y + 1), tints.ink);
    const gap = TUFT_GAP * scale;
    for (
      let index = Math.floor(-origin.x / gap) - 1;
      land && origin.x + (index - 1) * gap < width;
      index++
    ) {
      const across = scale * (0.6 + scatter(index, 3) * 0.4) * (index % 2 ? 1 : -1);
      const tall = scale * (0.22 + 0.5 * scatter(index, 2) ** 2);
      const lean = tall * 0.16 * Math.sin(time / 900 + index * 0.7);
      layer.lay(land.tuft, origin.x + index * gap, origin.y, across, 0, lean, tall, tints.ink, 1);
    }
    layer.end();
  }

  #drawSnow({ dials, width, origin, unit, time }: Frame): void {
    for (let index = 0; dials.snow > 0.01 && index < SNOWFLAKES; index++) {
      const near = 0.4 + scatter(index, 1) ** 2;
      const x = wrap(
        scatter(index, 2) + (Math.sin(time / 1300 + index) * 9 - time / 110) * (near / width),
      );
      const y = wrap(scatter(index, 3) + (time * near) / 11_000);
      const size = 8 * near * unit;
      this.#air.put(COMMON.mote, x * width, y * origin.y, size, size, WHITE, dials.snow * arch(y));
    }
    this.#air.end();
  }
}
