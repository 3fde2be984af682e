import { CanvasSource, Rectangle, Texture } from "pixi.js";
import { Pen } from "./pen.ts";

/** The area that a part covers, around its own origin: left, top, right, bottom. */
export type Box = readonly [left: number, top: number, right: number, bottom: number];

/** Pixels left clear around a part, so that its neighbours never bleed into it. */
const GUTTER = 2;

export function blankCanvas(
  width: number,
  height: number,
  willReadFrequently?: true,
): CanvasRenderingContext2D {
  const element = Object.assign(document.createElement("canvas"), { width, height });
  const canvas = element.getContext("2d", { willReadFrequently });
  if (!canvas) throw new Error("The browser gave no 2D canvas.");
  return canvas;
}

interface Page {
  readonly source: CanvasSource;
  readonly shelves: { y: number; height: number; used: number }[];
}

/**
 * Parts painted once, in white, onto shared canvases. Textures made from canvases come back after a
 * lost context, and work on the canvas renderer too.
 */
export class Atlas {
  readonly #side: number;
  readonly #pages: Page[] = [];
  readonly #mipmaps: boolean;
  #parts = 0;

  /** Parts that are shown far smaller than they were painted shimmer without `mipmaps`. */
  constructor(side = 1024, { mipmaps = false } = {}) {
    this.#side = side;
    this.#mipmaps = mipmaps;
  }

  /** A sprite of the texture measures `box` at scale 1, and turns about the part's origin. */
  paint(box: Box, pixelsPerUnit: number, draw: (pen: Pen) => void): Texture {
    const [left, top, right, bottom] = box;
    const [width, height] = [right - left, bottom - top];
    const frame = new Rectangle(
      0,
      0,
      Math.ceil(width * pixelsPerUnit),
      Math.ceil(height * pixelsPerUnit),
    );
    const page = this.#place(frame);
    const canvas = page.source.context2D;
    canvas.save();
    canvas.beginPath();
    canvas.rect(frame.x, frame.y, frame.width, frame.height);
    canvas.clip();
    canvas.translate(frame.x, frame.y);
    canvas.scale(frame.width / width, frame.height / height);
    canvas.translate(-left, -top);
    canvas.fillStyle = canvas.strokeStyle = "#fff";
    draw(new Pen(canvas, ++this.#parts));
    canvas.restore();
    const orig = new Rectangle(0, 0, width, height);
    const defaultAnchor = { x: -left / width, y: -top / height };
    return new Texture({ source: page.source, frame, orig, defaultAnchor });
  }

  /** Cuts each page down to what was painted on it. Call it once, after the last part. */
  seal(): void {
    for (const { source, shelves } of this.#pages) {
      const width = Math.max(...shelves.map(({ used }) => used));
      const height = Math.max(...shelves.map((shelf) => shelf.y + shelf.height));
      // Resizing a canvas clears it.
      const copy = blankCanvas(width, height);
      copy.drawImage(source.context2D.canvas, 0, 0);
      if (source.resize(width, height)) source.context2D.drawImage(copy.canvas, 0, 0);
    }
  }

  destroy(): void {
    for (const page of this.#pages.splice(0)) page.source.destroy();
  }

  /** Finds room for the frame on a shelf, opening a new shelf or page if it must. */
  #place(frame: Rectangle): Page {
    const [width, height] = [frame.width + 2 * GUTTER, frame.height + 2 * GUTTER];
    if (Math.max(width, height) > this.#side)
      throw new Error("A part is larger than an atlas page.");
    for (const page of this.#pages) {
      const last = page.shelves.at(-1);
      const y = last ? last.y + last.height : 0;
      let shelf = page.shelves
        .filter((open) => open.height >= height && open.used + width <= this.#side)
        .toSorted((a, b) => a.height - b.height)[0];
      const wasteful = !shelf || shelf.height > 2 * height;
      if (wasteful && y + height <= this.#side) page.shelves.push((shelf = { y, height, used: 0 }));
      if (!shelf) continue;
      frame.x = shelf.used + GUTTER;
      frame.y = shelf.y + GUTTER;
      shelf.used += width;
      return page;
    }
    const source = new CanvasSource({
      resource: blankCanvas(this.#side, this.#side).canvas,
      autoGenerateMipmaps: this.#mipmaps,
      mipmapFilter: "nearest",
    });
    this.#pages.push({ source, shelves: [] });
    return this.#place(frame);
  }
}

/** Drops a part's outermost pixels, so that it stays solid to its edges however far it is stretched. */
export function hardEdged({ source, frame, orig, defaultAnchor }: Texture): Texture {
  return new Texture({ source, frame: frame.clone().pad(-1), orig, defaultAnchor });
}
