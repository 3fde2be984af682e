import { Layer } from "../layer.ts";
import { COMMON } from "../scenery/common-pictures.ts";
import { shapes } from "../vfx/shapes.ts";
import { GlRenderer } from "./gl-renderer.ts";
import type { Renderer } from "./renderer.ts";

/** Loaded on demand, as few players ever need it for the stage. */
export async function openCanvasRenderer(): Promise<Renderer> {
  return new (await import("./canvas-renderer.ts")).CanvasRenderer();
}

/**
 * WebGL where the browser has it, and otherwise a 2D canvas. It has drawn one unseen pixel from the
 * pages that every scene uses, so that the GPU compiles the shader while the first land is painted.
 */
export async function openRenderer(): Promise<Renderer> {
  const renderer = await GlRenderer.open().catch(openCanvasRenderer);
  const view = new Layer();
  for (const picture of [COMMON.solid, shapes().disc]) view.put(picture, 0, 0, 1, 1);
  view.end();
  renderer.resize(1, 1, 1);
  renderer.render({ view, base: 0 });
  return renderer;
}
