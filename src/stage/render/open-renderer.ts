import { GlRenderer } from "./gl-renderer.ts";
import type { Renderer } from "./renderer.ts";

/** Loaded on demand, as few players ever need it for the stage. */
export async function openCanvasRenderer(): Promise<Renderer> {
  return new (await import("./canvas-renderer.ts")).CanvasRenderer();
}

/** WebGL where the browser has it, and otherwise a 2D canvas. */
export function openRenderer(): Promise<Renderer> {
  return GlRenderer.open().catch(openCanvasRenderer);
}
