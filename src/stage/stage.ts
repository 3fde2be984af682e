import { effect, signal, untracked } from "@preact/signals-core";
import type { Gallery } from "../play/gallery.ts";
import { RenderLoop } from "./render-loop.ts";
import { GlRenderer } from "./render/gl-renderer.ts";
import type { Renderer } from "./render/renderer.ts";
import type { StageSetup } from "./setup.ts";

export interface Stage {
  readonly gallery: Gallery;
  /** Settles once the art for what is now shown has loaded and been drawn. */
  drawn(): Promise<void>;
}

export async function startStage(setup: StageSetup): Promise<Stage> {
  const { host, settings, layout, game, look } = setup;
  const renderer: Renderer = await GlRenderer.open().catch(
    async () => new (await import("./render/canvas-renderer.ts")).CanvasRenderer(),
  );
  const loop = new RenderLoop(setup, renderer);
  const { scenes } = loop;
  const hidden = signal(document.hidden);

  Object.assign(renderer.canvas.style, { display: "block", width: "100%", height: "100%" });
  renderer.canvas.addEventListener("webglcontextrestored", () => loop.redraw());
  document.addEventListener("visibilitychange", () => (hidden.value = document.hidden));
  new ResizeObserver(() => loop.remeasure()).observe(host);
  effect(() => {
    loop.setAnimating(!hidden.value && !setup.covered.value && !game.value?.frozen.value);
    loop.redraw();
  });
  effect(() => {
    const [playing, state] = [game.value, game.value?.shown.value];
    untracked(() => scenes.follow(playing, state));
    loop.redraw();
  });
  for (const source of [layout.insets, settings.values, settings.reducedMotion, look])
    source.subscribe(() => loop.remeasure());

  const gallery = async (): Promise<Gallery> => (await import("./gallery.ts")).openGallery(setup);
  return {
    gallery: {
      foe: async (...given) => (await gallery()).foe(...given),
      biome: async (...given) => (await gallery()).biome(...given),
      hero: async (...given) => (await gallery()).hero(...given),
    },
    async drawn() {
      await scenes.painted();
      loop.draw();
      await scenes.scene?.loaded?.();
      loop.draw();
    },
  };
}
