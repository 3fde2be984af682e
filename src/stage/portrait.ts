import { WEAPONS } from "../look/weapons.ts";
import type { Portrait } from "../play/gallery.ts";
import type { Content } from "../sim/types/index.ts";
import type { Light } from "./figure.ts";
import type { WalkerArt } from "./hero/art.ts";
import { type Outfit, outfitOf } from "./hero/outfit.ts";
import { loadWalker } from "./hero/roster.ts";
import { HeroSideView } from "./hero/side-view.ts";
import { clamp, DEGREE } from "./maths.ts";
import { blankCanvas, softwareContext } from "./paint/atlas.ts";
import { cssOf } from "./paint/colour.ts";
import type { Box } from "./paint/picture.ts";
import { EDGE } from "./paint/tints.ts";
import { drawLayer } from "./render/canvas-renderer.ts";
import type { Moment } from "./scene.ts";

const UNLIT: Light = { ink: EDGE, rim: EDGE, accent: EDGE, toSun: { x: 0, y: 0 } };
/** The least height that is framed, so that a small Walker doesn't loom larger than a tall one. */
const LEAST_HEIGHT = 126;

/** A Walker's outline, with room for the tip of its weapon. */
function boxWith({ box: [left, top, right], poses, physique }: WalkerArt, { kind }: Outfit): Box {
  const [hipX, hipY, , , handX, handY, turn] = poses.portrait;
  const length = -WEAPONS[kind].span[0];
  const tipX = hipX + handX + length * Math.sin(turn * DEGREE) + 12;
  const tipY = hipY - physique.spine + handY - length * Math.cos(turn * DEGREE);
  return [left, Math.min(top, tipY), Math.max(right, tipX), 0];
}

/** A Walker posed for its picture, and fitted to a canvas. */
export class PosedWalker {
  readonly figure: HeroSideView;
  /** The biome behind it, unless another is asked for. */
  readonly home: string;
  /** The share of the canvas's height at which it stands. */
  readonly ground: number;
  readonly #canvas: HTMLCanvasElement;

  private constructor(canvas: HTMLCanvasElement, figure: HeroSideView, ground: number) {
    this.#canvas = canvas;
    this.figure = figure;
    this.home = figure.rig.art.home;
    this.ground = ground;
  }

  static async pose(
    canvas: HTMLCanvasElement,
    { walker, build = null, skin = null, centre = 0.5, ground = 0.92, tall = 0.84 }: Portrait,
    content: Content,
  ): Promise<PosedWalker> {
    const look = { walker, build: build && { ...build, walker }, skin };
    const [left, top, right] = boxWith(await loadWalker(walker), outfitOf(look, content));
    const { width, height } = canvas;
    const room = 1.82 * Math.min(centre, 1 - centre) * width;
    const scale = Math.min(room / (right - left), (height * tall) / Math.max(LEAST_HEIGHT, -top));
    const figure = new HeroSideView(clamp(scale * 1.2, 1, 5.5));
    figure.rig.wear(look, content);
    figure.rig.view.place(width * centre - ((left + right) / 2) * scale, height * ground, scale);
    figure.snap("portrait", "portrait", 1);
    return new PosedWalker(canvas, figure, ground);
  }

  light(light: Light): void {
    const { rig } = this.figure;
    // The rim grows with a large picture, where a line one pixel wide would be lost.
    rig.light(light, Math.min(2.2, rig.view.scaleX));
  }

  /** Paints it over whatever is on the canvas. */
  paint(time: number): void {
    this.figure.draw(time, "portrait", 5);
    drawLayer(softwareContext(this.#canvas), this.figure.rig.view);
  }

  /**
   * Gives a function that paints each frame over a copy of what is on the canvas now. A 2D canvas is
   * too slow to paint the scenery again each time.
   */
  overScenery(): (moment: Moment) => void {
    const scenery = blankCanvas(this.#canvas.width, this.#canvas.height);
    scenery.drawImage(this.#canvas, 0, 0);
    return ({ time }) => {
      softwareContext(this.#canvas).drawImage(scenery.canvas, 0, 0);
      this.paint(time);
    };
  }

  /** Paints it as one dark shape, on a clear canvas. */
  paintFlat(time: number): void {
    const context = softwareContext(this.#canvas);
    const { width, height } = this.#canvas;
    this.light(UNLIT);
    this.figure.rig.glow.visible = false;
    context.clearRect(0, 0, width, height);
    this.paint(time);
    context.save();
    context.globalCompositeOperation = "source-in";
    context.fillStyle = cssOf(EDGE);
    context.fillRect(0, 0, width, height);
    context.restore();
  }
}
