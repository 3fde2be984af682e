import { paletteOf } from "../../../look/palettes.ts";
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

/** A ridge's length in units. It is painted from its crest, at −1, to its foot, at 1. */
const LENGTH = 640;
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
    const shade = pen.canvas.createLinearGradient(0, -30, 0, 40);
    shade.addColorStop(0, "#8c8ca4");
    shade.addColorStop(1, "#fff");
    pen.canvas.fillStyle = shade;
    pen.polygon([[0, 41], ...heights.map((up, x) => [x, -up * 39] as const), [LENGTH, 41]]);
  });
  return outlined(hardEdged(picture), underSkyline(heights.map((up) => 0.53 + up / 2)));
}

/** Every land, one behind another from Road's End back to home, and the footprints that cross them. */
export class Lands {
  readonly view = new Layer();
  readonly lights = Layer.glowing();
  readonly #atlas: Atlas;
  /** Farthest first. */
  readonly #bands: readonly Band[];

  private constructor(atlas: Atlas, bands: readonly Band[]) {
    this.#atlas = atlas;
    this.#bands = bands;
  }

  static async paint(biomes: readonly string[]): Promise<Lands> {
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
    return new Lands(atlas, bands);
  }

  landmarkOf(biome: string): Prop | undefined {
    return this.#bands.find((band) => band.biome === biome)?.landmark;
  }

  /** A place on the road. `near` runs from 0 at home to 1 at Road's End, and `aside` is in its widths. */
  roadAt(frame: Frame, near: number, aside = 0): Point & { readonly size: number } {
    const { width, unit, dials } = frame;
    const size = between(0.24, 1, near ** 1.5) * unit;
    const reach = Math.min(width * 0.4, 420 * unit) * between(0.2, 1, near);
    const bend = Math.sin(near * 15.2 - 0.6) * reach * ramp(0, 0.12, near);
    const x = width / 2 + bend + aside * size - dials.cameraX * unit * 0.06 * near;
    return { x, y: this.#heightAt(frame, near), size };
  }

  draw(frame: Frame): void {
    const { dials, unit, tints, width, origin } = frame;
    const { view } = this;
    const count = this.#bands.length;
    this.#bands.forEach(({ ridge, landmark, tints: own }, rank) => {
      const near = rank / count;
      const y = this.#heightAt(frame, near);
      const next = rank + 1 < count ? this.#heightAt(frame, (rank + 1) / count) : origin.y;
      const lit = ramp(0, 0.2, dials.trail * 1.2 - (1 - near)) * dials.crane;
      const hazy = mix(mix(tints.horizon, tints.fog, near ** 0.5), tints.mid, near * 0.3);
      const coloured = mix(mix(own.mid, own.fog, 0.5), tints.mid, between(0.45, 0.2, dials.dawn));
      const tint = mix(hazy, coloured, lit * between(0.35, 0.8, near));

      const { x, size } = this.roadAt(frame, near, rank === 0 ? 0 : rank % 2 ? 120 : -120);
      const tall = size * between(0.3, 0.52, dials.crane) * (rank === 0 ? 2 : 1);
      const seen = (1 - dials.parade) * dials.crane * (1 - 0.6 * dials.wardens);
      const stone = mix(tint, tints.ink, 0.55);
      view.put(landmark.body, x, y + 2, tall, tall, stone, seen);
      if (landmark.lights) view.put(landmark.lights, x, y + 2, tall, tall, own.accent, seen * lit);

      const depth = (next - y + 3 * unit) / 40;
      const across = between(0.9, 1.5, near) * unit;
      const length = LENGTH * across;
      const scrolled = (dials.cameraX * unit * (0.02 + 0.2 * near * near)) / length + rank * 0.37;
      // Every other length is mirrored, so that they join.
      for (let tile = Math.floor(scrolled); (tile - scrolled) * length < width; tile++) {
        const mirrored = Math.abs(tile) % 2;
        const left = (tile - scrolled + mirrored) * length;
        view.put(ridge, left, y, (mirrored ? -across : across) * 1.001, depth, tint);
      }
    });
    view.end();
    this.#drawLights(frame);
  }

  destroy(): void {
    this.#atlas.destroy();
  }

  #heightAt({ horizon, origin }: Frame, near: number): number {
    return between(horizon, origin.y, near ** 1.5);
  }

  #drawLights(frame: Frame): void {
    const { dials, time, unit } = frame;
    const { lights } = this;
    const shown = between(0, 1, dials.crane) * (1 - dials.parade);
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
