import type { Texture } from "pixi.js";
import { type Palette, paletteOf } from "../../look/palettes.ts";
import type { Light } from "../figure.ts";
import { ramp } from "../maths.ts";
import { Atlas, type Box, hardEdged } from "../paint/atlas.ts";
import { Brush, type Draw } from "../paint/brush.ts";
import { cssOf, mix, tintOf } from "../paint/colour.ts";
import { cropped } from "../paint/cropped.ts";
import { bands, dithered, shadeDown } from "../paint/shade.ts";
import type { BiomeArt } from "./art.ts";
import { CLEAR, paintLights, paintProp, type Prop } from "./props.ts";

export type Tints = Record<keyof Palette, number>;

export interface Place {
  readonly biome: string;
  readonly late: boolean;
}

export const TITLE_PLACE: Place = { biome: "duskvale", late: false };

/** A biome at one hour, painted. The distance is in colour, and what streams past is white. */
export interface Land {
  readonly art: BiomeArt;
  readonly tints: Tints;
  readonly light: Light;
  readonly sky: Texture;
  readonly sun: Texture;
  readonly heavens: Texture | null;
  /** Farthest first, each as a left and a right half that run outward from the valley between them. */
  readonly ridges: readonly Texture[];
  readonly landmark: Texture;
  readonly turning: Texture | null;
  readonly props: readonly Prop[];
  readonly wayside: Prop;
  readonly tuft: Texture;
  readonly paving: Texture;
  destroy(): void;
}

const ART = import.meta.glob<BiomeArt>("./biomes/*.ts", { import: "art" });

export const RIDGE_LENGTH = 500;
const RIDGES = [
  { height: 124, depth: 0.13, trees: 0 },
  { height: 84, depth: 0.28, trees: 0 },
  { height: 58, depth: 0.46, trees: 60 },
];

/** The colour of the land beside the road. */
export function groundOf({ mid, ink, fog }: Tints, pallor: number): number {
  return mix(mix(mid, ink, 0.72), fog, pallor);
}

/** Lets input and frames through between one part and the next. */
const pause = (): Promise<void> => new Promise((resolve) => setTimeout(resolve));

function paintRidge(brush: Brush, art: BiomeArt, tints: Tints, props: Prop[], half: number): void {
  const { height = 0, depth = 0, trees = 0 } = RIDGES[half >> 1] ?? {};
  const { canvas } = brush;
  const rise = trees ? height * 0.4 : height - 4;
  const side = half % 2 ? 1 : -1;
  const skyline = (x: number): number =>
    -rise * art.ridge((side * x) / 80 + (half >> 1) * 17) * (0.14 + 0.86 * ramp(0, 190, x));
  const outline = Array.from({ length: RIDGE_LENGTH + 1 }, (_, x) => [x, skyline(x)] as const);
  brush.polygon([[0, 9], ...outline, [RIDGE_LENGTH, 9]]);
  brush.times(trees, (_, index) => {
    const body = props[index % 5 ? 0 : 1]?.body;
    if (!body) return;
    const x = brush.between(40, RIDGE_LENGTH);
    const { source, frame } = body;
    const size = brush.between(0.13, 0.29) * (0.5 + 0.5 * ramp(0, 200, x));
    canvas.drawImage(
      source.resource,
      frame.x,
      frame.y,
      frame.width,
      frame.height,
      x - (body.width * size) / 2,
      skyline(x) + 3 - body.height * size,
      body.width * size,
      body.height * size,
    );
  });
  const top = mix(mix(tints.fog, tints.mid, 0.55), tints.ink, depth);
  shadeDown(canvas, -height * 0.8, top, mix(top, tints.fog, 0.85 - depth * 0.6));
}

/** `detail` scales every texture: 1 suits the whole window, and less a small picture. */
export async function paintLand(place: Place, detail = 1): Promise<Land> {
  const art = await ART[`./biomes/${place.biome}.ts`]?.();
  if (!art) throw new Error(`The biome "${place.biome}" has no art.`);
  const colours = Object.entries(paletteOf(place));
  const tints = Object.fromEntries(colours.map(([name, css]) => [name, tintOf(css)])) as Tints;
  const { zenith, mid, horizon, fog, ink, accent } = tints;
  const near = new Atlas(1024 * detail, { mipmaps: true });
  const far = new Atlas(1024 * detail);
  const paint = (atlas: Atlas, box: Box, pixels: number, draw: Draw, seed = 1): Texture =>
    atlas.paint(box, pixels * detail, ({ canvas }) => draw(new Brush(canvas, seed, cssOf(accent))));
  const filled =
    (colour: number, draw: Draw): Draw =>
    (brush) => {
      brush.canvas.fillStyle = brush.canvas.strokeStyle = cssOf(colour);
      draw(brush);
    };

  const props: Prop[] = [];
  for (const draw of art.props) {
    props.push(paintProp(near, [-56, -112, 56, 4], 3.6 * detail, props.length + 1, draw));
    await pause();
  }
  const ridges = Array.from({ length: RIDGES.length * 2 }, (_, half) => {
    const box = [0, -(RIDGES[half >> 1]?.height ?? 0), RIDGE_LENGTH, 6] as const;
    return hardEdged(
      paint(far, box, 1.95, (brush) => paintRidge(brush, art, tints, props, half), half),
    );
  });
  await pause();
  const stone = mix(mid, ink, 0.7);
  const landmark = cropped(far, [-132, -194, 132, 8], 3.1 * detail, (canvas) => {
    art.landmark(new Brush(canvas, 1, CLEAR));
    shadeDown(canvas, -150, stone, mix(fog, mid, 0.45));
    paintLights(canvas, 1, cssOf(accent), art.landmark);
  });
  await pause();
  const stops = [zenith, mix(zenith, mid, 0.45), mid, mix(mid, horizon, 0.6), horizon];
  const { heavens, turning, sun = (brush) => brush.oval(0, 0, 36) } = art;
  const land: Land = {
    art,
    tints,
    light: { ink, accent, rim: mix(horizon, 0xffffff, 0.4), toSun: { x: 1.2, y: -1.1 } },
    props,
    ridges,
    landmark,
    sky: dithered(far, [0, 0, 1, 1], Math.ceil(192 * detail), bands(stops)),
    heavens: heavens
      ? paint(far, [-300, 0, 300, 190], 1, filled(mix(zenith, ink, 0.5), heavens))
      : null,
    sun: paint(far, [-46, -46, 46, 46], 2, filled(mix(horizon, 0xffffff, 0.68), sun)),
    turning: turning ? paint(far, [-50, -50, 50, 50], 1.8, filled(stone, turning.draw)) : null,
    wayside: paintProp(near, [-29, -68, 29, 3], 3 * detail, 1, art.wayside),
    tuft: paintProp(near, [-31, -25, 31, 3], 4.5 * detail, 1, art.tuft).body,
    paving: paint(near, [-22, -22, 22, 22], 3, art.paving),
    destroy() {
      near.destroy();
      far.destroy();
    },
  };
  near.seal();
  far.seal();
  return land;
}
