import { CanvasSource } from "pixi.js";
import { Pen } from "./pen.ts";
import { type Box, Picture } from "./picture.ts";

/** Pixels left clear around a part, so that its neighbours never bleed into it. */
const GUTTER = 2;

/**
 * A 2D context whose pixels stay in main memory, which is what `willReadFrequently` asks for. A GPU reset
 * empties an accelerated canvas, and would leave nothing to upload the textures from again.
 */
export function softwareContext(element: HTMLCanvasElement): CanvasRenderingContext2D {
  const context = element.getContext("2d", { willReadFrequently: true });
  if (!context) throw new Error("The browser gave no 2D canvas.");
  return context;
}

export function blankCanvas(width: number, height: number): CanvasRenderingContext2D {
  return softwareContext(Object.assign(document.createElement("canvas"), { width, height }));
}

interface Page {
  readonly source: CanvasSource;
  readonly shelves: { y: number; height: number; used: number }[];
}

/**
 * A texture atlas: parts are painted once onto shared 2D canvases, its pages. Pixi uploads a page
 * again after a lost context, and `CanvasRenderer` draws straight from it.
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

  paint(box: Box, pixelsPerUnit: number, draw: (pen: Pen) => void): Picture {
    const [left, top, right, bottom] = box;
    const [width, height] = [right - left, bottom - top];
    const [wide, tall] = [Math.ceil(width * pixelsPerUnit), Math.ceil(height * pixelsPerUnit)];
    const { page, x, y } = this.#findRoom(wide + 2 * GUTTER, tall + 2 * GUTTER);
    const canvas = softwareContext(page.source.resource as HTMLCanvasElement);
    canvas.save();
    canvas.beginPath();
    canvas.rect(x, y, wide, tall);
    canvas.clip();
    canvas.translate(x, y);
    canvas.scale(wide / width, tall / height);
    canvas.translate(-left, -top);
    canvas.fillStyle = canvas.strokeStyle = "#fff";
    draw(new Pen(canvas, ++this.#parts));
    canvas.restore();
    return new Picture(page.source, [x, y, wide, tall], box);
  }

  /** Shrinks each page to what was painted on it, to save memory. Call it once, after the last part. */
  trim(): void {
    for (const { source, shelves } of this.#pages) {
      const width = Math.max(...shelves.map(({ used }) => used));
      const height = Math.max(...shelves.map((shelf) => shelf.y + shelf.height));
      // Resizing a canvas clears it, so a smaller one takes its place.
      const copy = blankCanvas(width, height);
      copy.drawImage(source.resource as HTMLCanvasElement, 0, 0);
      source.resource = copy.canvas;
      source.update();
    }
  }

  destroy(): void {
    for (const page of this.#pages.splice(0)) page.source.destroy();
  }

  /** Packs parts in rows, called shelves, and opens a new shelf or page when none has room. */
  #findRoom(width: number, height: number): { page: Page; x: number; y: number } {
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
      shelf.used += width;
      return { page, x: shelf.used - width + GUTTER, y: shelf.y + GUTTER };
    }
    const source = new CanvasSource({
      resource: blankCanvas(this.#side, this.#side).canvas,
      autoGenerateMipmaps: this.#mipmaps,
      mipmapFilter: "nearest",
    });
    this.#pages.push({ source, shelves: [] });
    return this.#findRoom(width, height);
  }
}
