import type { Texture } from "pixi.js";
import { type Atlas, blankCanvas, type Box } from "./atlas.ts";

/** Clear pixels kept around a part, for its edges to fade into. */
const MARGIN = 2;

/** Paints a part and keeps only as much of `box` as it marked, since clear pixels cost as much to draw as any. */
export function cropped(
  atlas: Atlas,
  [left, top, right, bottom]: Box,
  pixelsPerUnit: number,
  draw: (canvas: CanvasRenderingContext2D) => void,
): Texture {
  const width = Math.ceil((right - left) * pixelsPerUnit);
  const height = Math.ceil((bottom - top) * pixelsPerUnit);
  const canvas = blankCanvas(width, height, true);
  canvas.scale(pixelsPerUnit, pixelsPerUnit);
  canvas.translate(-left, -top);
  canvas.fillStyle = canvas.strokeStyle = "#fff";
  draw(canvas);

  const { data } = canvas.getImageData(0, 0, width, height);
  let [fromX, fromY, toX, toY] = [width, height, 0, 0];
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      if ((data[(y * width + x) * 4 + 3] ?? 0) < 4) continue;
      fromX = Math.min(fromX, x);
      toX = Math.max(toX, x);
      fromY = Math.min(fromY, y);
      toY = y;
    }
  }
  const marked: Box = [
    left + (Math.min(fromX, toX) - MARGIN) / pixelsPerUnit,
    top + (Math.min(fromY, toY) - MARGIN) / pixelsPerUnit,
    left + (toX + 1 + MARGIN) / pixelsPerUnit,
    top + (toY + 1 + MARGIN) / pixelsPerUnit,
  ];
  return atlas.paint(marked, pixelsPerUnit, (pen) =>
    pen.canvas.drawImage(canvas.canvas, left, top, width / pixelsPerUnit, height / pixelsPerUnit),
  );
}
