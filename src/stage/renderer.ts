import { type Renderer, Ticker, WebGLRenderer } from "pixi.js";
// The page's content policy forbids `eval`, which Pixi otherwise uses to write its shader glue.
import "pixi.js/unsafe-eval";

/** Starts a renderer with none of Pixi's extras, and no frame loop of its own. */
export async function prepare<Kind extends Renderer>(renderer: Kind): Promise<Kind> {
  Ticker.system.autoStart = false;
  await renderer.init({ skipExtensionImports: true, antialias: false, gcActive: false });
  return renderer;
}

export async function openRenderer(): Promise<Renderer> {
  try {
    return await prepare(new WebGLRenderer());
  } catch {
    return prepare((await import("./canvas-renderer.ts")).canvasRenderer());
  }
}
