import { CanvasRenderer, canvasUtils, type Texture } from "pixi.js";

/** Pixi keeps a tinted copy of a texture for every colour it has ever had, and ours change each frame. */
const MOST_TINTS = 24;
const COARSE = 0xf8f8f8;

const tinted = canvasUtils.getTintedCanvas;
canvasUtils.getTintedCanvas = (sprite, colour) => {
  const texture: Texture & { tintCache?: object } = sprite.texture;
  if (Object.keys(texture.tintCache ?? {}).length > MOST_TINTS) texture.tintCache = {};
  return tinted(sprite, (colour & COARSE) | 0x040404);
};

/** Draws the stage where there is no WebGL, and the gallery's pictures everywhere. */
export function canvasRenderer(): CanvasRenderer {
  return new CanvasRenderer();
}
