import { paletteOf } from "../../../look/palettes.ts";
import type { Stretch } from "../../../sim/types/index.ts";
import { Layer } from "../../layer.ts";
import { between, clamp, type Point, ramp, wrap } from "../../maths.ts";
import { scatter } from "../../noise.ts";
import { Atlas } from "../../paint/atlas.ts";
import { mix } from "../../paint/colour.ts";
import { underSkyline } from "../../paint/outline.ts";
import { hardEdged, outlined, type Picture } from "../../paint/picture.ts";
import { WHITE } from "../../paint/tints.ts";
import type { BiomeArt } from "../../scenery/art.ts";
import { COMMON } from "../../scenery/common-pictures.ts";
import { biomeArt, pause, type Tints, tintsOf } from "../../scenery/land.ts";
import { paintProp, type Prop } from "../../scenery/props.ts";
import type { Frame } from "./frame.ts";

/** A ridge's length and greatest height, in units. Its picture runs 40 above its valleys and 40 below. */
const LENGTH = 640;
const CREST = 30;
/** From the ground only one ridge in this many is seen, and the rest show as the camera lifts. */
const THINNED = 3;
const FOOTPRINTS = 190;
const FOLLOWERS = 26;
export const FLAME = 0xffc870;

interface Band {
  readonly biome: string;
  readonly tints: Tints;
  readonly ridge: Picture;
  readonly landmark: Prop;
}

function paintRidge(atlas: Atlas, { ridge }: BiomeArt, rank: number): Picture {
  const heights = Array.from({ length: LENGTH + 1 }, (_, x) => clamp(ridge(x / 64 + rank * 17)));
  const picture = atlas.paint([0, -40, LENGTH, 40], 1.56, (pen) => {
    // It is tinted with its fog's colour, which shows pure at its foot.
    const shade = pen.canvas.createLinearGradient(0, -CREST * 0.7, 0, 30);
    shade.addColorStop(0, "#8c8ca4");
    shade.addColorStop(1, "#fff");
    pen.canvas.fillStyle = shade;
    pen.polygon([[0, 41], ...heights.map((up, x) => [x, -up * CREST] as const), [LENGTH, 41]]);
  });
  return outlined(hardEdged(picture), underSkyline(heights.map((up) => 0.53 + (up * CREST) / 80)));
}

/** Every land, one behind another from Road's End back to home, and the footprints that cross them. */
export class Lands {
  readonly view = new Layer();
  readonly lights = Layer.glowing();
  readonly #atlas: Atlas;
  /** Farthest first. */
  readonly #bands: readonly Band[];
  /** The land of each Warden that the credits pass. */
  readonly #passing: readonly string[];

  private constructor(atlas: Atlas, bands: readonly Band[], passing: readonly string[]) {
    this.#passing = passing;
    this.#atlas = atlas;
    this.#bands = bands;
  }

  static async paint(route: readonly Stretch[], passing: readonly Stretch[]): Promise<Lands> {
    const biomes = [...new Set(route.map(({ biome }) => biome))];
    const atlas = new Atlas(1024, { mipmaps: true });
    const bands: Band[] = [];
    const arts = await Promise.all(biomes.map(async (id) => [id, await biomeArt(id)] as const));
    for (const [rank, [biome, art]] of arts.entries()) {
      bands.push({
        biome,
        tints: tintsOf(paletteOf({ biome, late: false })),
        ridge: paintRidge(atlas, art, rank),
        landmark: paintProp(atlas, [-132, -194, 132, 8], 1.25, 1, art.landmark),
      });
      await pause();
    }
    atlas.trim();
    return new Lands(
      atlas,
      bands,
      passing.map(({ biome }) => biome),
    );
  }

  /** A place on the road. `near` runs from 0 at home to 1 at Road's End, and `aside` is in its widths. */
  roadAt(frame: Frame, near: number, aside = 0): Point & { readonly size: number } {
    const { width, unit, dials } = frame;
    const size = between(0.24, 1, near ** 1.5) * unit;
    const reach = Math.min(width * 0.4, 420 * unit) * between(0.2, 1, near);
    const bend = Math.sin(near * 16.6 - 0.6) * reach * ramp(0, 0.12, near);
    const x = width / 2 + bend + aside * size - dials.cameraX * unit * 0.06 * near;
    return { x, y: this.#heightAt(frame, near), size };
  }

  draw(frame: Frame): void {
    const { dials, unit, tints } = frame;
    const count = this.#bands.length;
    const lifted = ramp(0, 0.4, dials.crane);
    this.#drawPassing(frame);
    this.#bands.forEach((band, rank) => {
      const near = rank / count;
      const lit = ramp(0, 0.2, dials.trail * 1.2 - (1 - near)) * dials.crane;
      const hazy = mix(
        mix(tints.horizon, tints.fog, 0.25 + near ** 0.5 * 0.75),
        tints.mid,
        near * 0.3,
      );
      const own = mix(band.tints.mid, band.tints.fog, 0.7);
      const coloured = mix(own, tints.mid, between(0.36, 0.16, dials.dawn));
      const tint = mix(hazy, coloured, lit * between(0.35, 0.8, near));

      const y = this.#heightAt(frame, near);
      const gapTo = (ranks: number): number => this.#heightAt(frame, (rank + ranks) / count) - y;
      const stays = rank % THINNED === 0;
      const hills = stays ? Math.max(between(80, 46, near) * unit, gapTo(THINNED)) : 0;
      const depth = Math.max(gapTo(1) + 3 * unit, hills * (1 - lifted ** 4));
      this.#drawRidge(frame, band.ridge, rank, depth / 40, tint, stays ? 1 : lifted);

      const { x, size } = this.roadAt(frame, near, rank === 0 ? 0 : rank % 2 ? 96 : -96);
      const tall = size * (rank === 0 ? 1.3 : 0.56);
      const seen = ramp(0.4, 0.9, dials.crane) * (1 - 0.75 * dials.wardens);
      const { body, lights } = band.landmark;
      this.view.put(body, x, y + depth / 3, tall, tall, mix(tint, tints.ink, 0.6), seen);
      if (lights)
        this.view.put(lights, x, y + depth / 3, tall, tall, band.tints.accent, seen * lit);
    });
    this.view.end();
    this.#drawLights(frame);
  }

  destroy(): void {
    this.#atlas.destroy();
  }

  #heightAt({ horizon, origin }: Frame, near: number): number {
    return between(horizon, origin.y, near ** 1.5);
  }

  #drawRidge(
    frame: Frame,
    ridge: Picture,
    rank: number,
    depth: number,
    tint: number,
    alpha: number,
  ): void {
    const { dials, unit, width } = frame;
    const near = rank / this.#bands.length;
    const y = this.#heightAt(frame, near);
    const across = between(0.9, 1.5, near) * unit;
    const length = LENGTH * across;
    const scrolled = (dials.cameraX * unit * (0.04 + 0.3 * near * near)) / length + rank * 0.37;
    // Every other length is mirrored, so that they join.
    for (let tile = Math.floor(scrolled); (tile - scrolled) * length < width; tile++) {
      const mirrored = Math.abs(tile) % 2;
      const left = (tile - scrolled + mirrored) * length;
      this.view.put(ridge, left, y, (mirrored ? -across : across) * 1.001, depth, tint, alpha);
    }
  }

  /** In the credits, each land's landmark drifts by behind its Warden. */
  #drawPassing({ dials, tints, width, horizon, unit }: Frame): void {
    const index = Math.floor(dials.passed);
    const band = this.#bands.find(({ biome }) => biome === this.#passing[index]);
    if (!band) return;
    const through = dials.passed - index;
    const [x, size] = [width / 2 + (through * 60 - 120) * unit, 1.45 * unit];
    const alpha = ramp(0, 0.3, through) * ramp(1, 0.85, through);
    this.view.put(
      band.landmark.body,
      x,
      horizon,
      size,
      size,
      mix(tints.fog, tints.mid, 0.45),
      alpha * 0.7,
    );
  }

  #drawLights(frame: Frame): void {
    const { dials, time, unit } = frame;
    const { lights } = this;
    const shown = dials.crane;
    const shine = (
      near: number,
      aside: number,
      size: number,
      tint: number,
      alpha: number,
    ): void => {
      const { x, y, size: depth } = this.roadAt(frame, near, aside);
      lights.put(COMMON.mote, x, y, size * depth, size * depth * 0.8, tint, alpha * shown);
    };
    for (let index = 0; shown > 0 && index < FOOTPRINTS; index++) {
      const near = index / FOOTPRINTS;
      const since = dials.trail * 1.1 - (1 - near);
      const ripple = 0.8 + 0.2 * Math.sin(time / 420 + index * 0.5);
      const flare = 1 + 1.4 * ramp(0.1, 0, since);
      shine(near, index % 2 ? 3 : -3, 13 * flare, FLAME, ramp(0, 0.02, since) * ripple * 0.9);
    }
    for (let index = 0; dials.followers > 0 && index < FOLLOWERS; index++) {
      const near = wrap(scatter(index, 1) + time / 160_000) * 0.94;
      const appeared = ramp(0, 0.2, dials.followers * 1.2 - scatter(index, 2));
      const { x, y, size } = this.roadAt(frame, near);
      const bob = Math.sin(time / 260 + index) * size;
      lights.put(
        COMMON.mote,
        x,
        y - 9 * size + bob,
        36 * size,
        36 * size,
        0xff9a44,
        appeared * shown,
      );
    }
    const { x, y } = this.roadAt(frame, 0.04 + dials.loner * 0.2);
    const flicker = ramp(0, 0.25, dials.loner) * (0.9 + 0.1 * Math.sin(time / 130));
    lights.put(COMMON.mote, x, y - 3 * unit, 52 * unit, 52 * unit, 0xff8a34, flicker);
    lights.put(COMMON.mote, x, y - 3 * unit, 16 * unit, 16 * unit, WHITE, flicker);
    lights.end();
  }
}
