import type { Signal } from "@preact/signals-core";
import type { RenderLoop } from "./render-loop.ts";
import { openCanvasRenderer } from "./render/open-renderer.ts";
import type { Renderer } from "./render/renderer.ts";

/** Milliseconds to wait for a lost context. After repeated crashes a browser may never give WebGL back. */
const LONGEST_WAIT = 3000;

/**
 * Brings the stage back after a GPU reset, and keeps `blank` true meanwhile so that the game can wait.
 * If the context stays lost, a new 2D canvas stands in until it returns.
 */
export function recoverFromGpuResets(loop: RenderLoop, blank: Signal<boolean>): void {
  const original = loop.renderer;
  let timer: ReturnType<typeof setTimeout> | undefined;

  function resume(renderer: Renderer): void {
    clearTimeout(timer);
    // The first frame uploads every texture again, which is too slow to happen during a wind-up.
    blank.value = true;
    loop.use(renderer);
    blank.value = false;
  }

  async function standIn(): Promise<void> {
    const renderer = await openCanvasRenderer();
    if (!blank.peek()) return;
    watch(renderer);
    resume(renderer);
  }

  function watch(renderer: Renderer): void {
    const prefix = renderer.kind === "webgl" ? "webgl" : "";
    renderer.canvas.addEventListener(`${prefix}contextlost`, () => {
      if (renderer !== loop.renderer) return;
      blank.value = true;
      timer = setTimeout(() => void standIn(), LONGEST_WAIT);
    });
    renderer.canvas.addEventListener(`${prefix}contextrestored`, () => {
      if (renderer === original || renderer === loop.renderer) resume(renderer);
    });
  }

  watch(original);
}
