import { type Palette, paletteOf } from "../../look/palettes.ts";
import type { Light } from "../figure.ts";
import { Atlas } from "../paint/atlas.ts";
import { Brush, type Draw } from "../paint/brush.ts";
import { cssOf, mix, tintOf } from "../paint/colour.ts";
import { cropped } from "../paint/cropped.ts";
import type { Box, Picture } from "../paint/picture.ts";
import { shadeDown } from "../paint/shade.ts";
import type { BiomeArt } from "./art.ts";
import { CLEAR, paintLights, paintProp, type Prop } from "./props.ts";
import { paintRidges } from "./ridges.ts";
import { paintSky, type Sky } from "./sky.ts";

export type Tints = Record<keyof Palette, number>;

export interface Place {
  readonly biome: string;
  readonly late: boolean;
  /** The Night of a Pilgrimage, which darkens the sky and hangs its moon there. */
  readonly night?: number | undefined;
}

export function keyOf({ biome, late, night }: Place): string {
  return `${biome} ${late} ${night}`;
}

export const TITLE_PLACE: Place = { biome: "duskvale", late: false };

/**
 * The painted pictures of one biome at one hour. Far ones are in colour. Those that pass by on the
 * road are white, to be tinted by their depth.
 */
export interface Land {
  readonly art: BiomeArt;
  readonly tints: Tints;
  readonly light: Light;
  readonly sky: Sky;
  readonly sun: Picture;
  readonly moon: Picture | null;
  readonly heavens: Picture | null;
  readonly ridges: readonly Picture[];
  readonly landmark: Picture;
  readonly turning: Picture | null;
  readonly props: readonly Prop[];
  readonly wayside: Prop;
  readonly tuft: Picture;
  readonly paving: Picture;
  destroy(): void;
}

const ART = import.meta.glob<BiomeArt>("./biomes/*.ts", { import: "art" });

export async function biomeArt(biome: string): Promise<BiomeArt> {
  const art = await ART[`./biomes/${biome}.ts`]?.();
  if (!art) throw new Error(`The biome "${biome}" has no art.`);
  return art;
}

export function tintsOf(palette: Palette): Tints {
  const colours = Object.entries(palette);
  return Object.fromEntries(colours.map(([name, css]) => [name, tintOf(css)])) as Tints;
}

/** The colour of the land beside the road. */
export function groundOf({ mid, ink, fog }: Tints, pallor: number): number {
  return mix(mix(mid, ink, 0.72), fog, pallor);
}

/** Yields to the event loop, so that painting a land doesn't hold up input or frames. */
export const pause = (): Promise<void> => new Promise((resolve) => setTimeout(resolve));

/** `detail` scales every texture: 1 suits the whole window, and less a small picture. */
export async function paintLand(place: Place, detail = 1): Promise<Land> {
  const art = await biomeArt(place.biome);
  const byDay = tintsOf(paletteOf(place));
  const { night = 0 } = place;
  const nightSky = night > 0 ? await import("./night-sky.ts") : null;
  const tints = nightSky?.darkened(byDay, night) ?? byDay;
  const { zenith, mid, horizon, fog, ink, accent } = tints;
  const near = new Atlas(1024 * detail, { mipmaps: true });
  const far = new Atlas(1024 * detail);
  const paint = (atlas: Atlas, box: Box, pixels: number, draw: Draw): Picture =>
    atlas.paint(box, pixels * detail, ({ canvas }) => draw(new Brush(canvas, 1, cssOf(accent))));
  const crop = (atlas: Atlas, box: Box, pixels: number, draw: Draw): Picture =>
    cropped(atlas, box, pixels * detail, (canvas) => draw(new Brush(canvas, 1, cssOf(accent))));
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
  const ridges = paintRidges(far, art, tints, props, detail);
  await pause();
  const stone = mix(mid, ink, 0.7);
  const landmark = cropped(far, [-132, -194, 132, 8], 3.1 * detail, (canvas) => {
    art.landmark(new Brush(canvas, 1, CLEAR));
    shadeDown(canvas, -150, stone, mix(fog, mid, 0.45));
    paintLights(canvas, 1, cssOf(accent), art.landmark);
  });
  await pause();
  const sky = paintSky(far, tints, Math.ceil(224 * detail));
  await pause();
  const { heavens, turning, sun = (brush) => brush.oval(0, 0, 36) } = art;
  const land: Land = {
    art,
    tints,
    light: { ink, accent, rim: mix(horizon, 0xffffff, 0.4), toSun: { x: 1.2, y: -1.1 } },
    props,
    ridges,
    landmark,
    sky,
    moon: nightSky?.paintMoon(far, night, detail) ?? null,
    heavens: heavens
      ? crop(far, [-300, 0, 300, 190], 1, filled(mix(zenith, ink, 0.5), heavens))
      : null,
    sun: paint(far, [-46, -46, 46, 46], 2, filled(mix(horizon, 0xffffff, 0.68), sun)),
    turning: turning ? crop(far, [-50, -50, 50, 50], 1.8, filled(stone, turning.draw)) : null,
    wayside: paintProp(near, [-29, -68, 29, 3], 3 * detail, 1, art.wayside),
    tuft: paintProp(near, [-31, -25, 31, 3], 4.5 * detail, 1, art.tuft).body,
    paving: paint(near, [-22, -22, 22, 22], 3, art.paving),
    destroy() {
      near.destroy();
      far.destroy();
    },
  };
  near.trim();
  far.trim();
  return land;
}
