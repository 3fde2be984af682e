import { effect, signal, untracked } from "@preact/signals-core";
import type { Gallery } from "../play/gallery.ts";
import { recoverFromGpuResets } from "./gpu-reset.ts";
import { type Graphics, RenderLoop } from "./render-loop.ts";
import { openRenderer } from "./render/open-renderer.ts";
import type { StageSetup } from "./setup.ts";

export interface Stage {
  readonly gallery: Gallery;
  /** Resolves once the art for what is now shown has loaded and been drawn. */
  drawn(): Promise<void>;
  graphics(): Graphics;
}

/** Starts drawing, and connects the render loop to the game, the settings and the window. */
export async function startStage(setup: StageSetup): Promise<Stage> {
  const { host, settings, layout, game, look } = setup;
  const loop = new RenderLoop(setup, await openRenderer());
  const { scenes } = loop;
  const hidden = signal(document.hidden);

  recoverFromGpuResets(loop, layout.stageBlank);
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
    graphics: () => loop.graphics,
    async drawn() {
      await scenes.painted();
      loop.draw();
      await scenes.scene?.loaded?.();
      loop.draw();
    },
  };
}
