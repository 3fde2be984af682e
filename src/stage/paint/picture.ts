import type { TextureSource } from "pixi.js";
import type { Outline } from "./outline.ts";

/** The area that a part covers, around its own origin: left, top, right, bottom. */
export type Box = readonly [left: number, top: number, right: number, bottom: number];

/** Pixels on an atlas page. */
export type Region = readonly [x: number, y: number, width: number, height: number];

/** A painted part. At scale 1 it covers its box, and it turns about its origin. */
export class Picture {
  readonly page: TextureSource;
  readonly region: Region;
  readonly box: Box;
  readonly width: number;
  readonly height: number;
  /**
   * Its left, top, width and height, and then its region, in one typed array that `Batcher` can
   * read quickly.
   */
  readonly measures: Float32Array;
  /**
   * When the picture is shown large, only this area is drawn, since clear pixels cost the GPU as
   * much as painted ones.
   */
  outline: Outline | null = null;

  constructor(page: TextureSource, region: Region, box: Box) {
    const [left, top, right, bottom] = box;
    this.page = page;
    this.region = region;
    this.box = box;
    this.width = right - left;
    this.height = bottom - top;
    this.measures = Float32Array.of(left, top, this.width, this.height, ...region);
  }
}

/** Drops a part's outermost pixels, so that it stays solid to its edges however far it is stretched. */
export function hardEdged({ page, region: [x, y, width, height], box }: Picture): Picture {
  return new Picture(page, [x + 1, y + 1, width - 2, height - 2], box);
}

export function outlined(picture: Picture, outline: Outline): Picture {
  return Object.assign(picture, { outline });
}

/** The rows between two shares of a picture's height, as a picture of their own. */
export function partOf(
  picture: Picture,
  from: number,
  to: number,
  box: Box = [0, 0, 1, 1],
): Picture {
  const [x, y, width, height] = picture.region;
  return new Picture(picture.page, [x, y + height * from, width, height * (to - from)], box);
}
