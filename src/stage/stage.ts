import { computed, effect, signal, untracked } from "@preact/signals-core";
import type { Gallery } from "../play/gallery.ts";
import { recoverFromGpuResets } from "./gpu-reset.ts";
import { walkerOf } from "./hero/outfit.ts";
import { loadWalker } from "./hero/roster.ts";
import { type Graphics, RenderLoop } from "./render-loop.ts";
import type { Renderer } from "./render/renderer.ts";
import type { GuestScene } from "./scene.ts";
import type { StageSetup } from "./setup.ts";

export interface Stage {
  readonly gallery: Gallery;
  /** Resolves once the art for what is now shown has loaded and been drawn. */
  drawn(): Promise<void>;
  graphics(): Graphics;
  /** Shows a scene in place of the game's, until the function that it gives is called. */
  host(scene: GuestScene): () => void;
}

/** Starts drawing, and connects the render loop to the game, the settings and the window. */
export function startStage(setup: StageSetup, renderer: Renderer): Stage {
  const { host, settings, layout, game, look } = setup;
  const loop = new RenderLoop(setup, renderer);
  const { scenes } = loop;
  const hidden = signal(document.hidden);
  const guest = signal<GuestScene | null>(null);

  recoverFromGpuResets(loop, layout.stageBlank);
  document.addEventListener("visibilitychange", () => (hidden.value = document.hidden));
  new ResizeObserver(() => loop.remeasure()).observe(host);
  effect(() => {
    const moves = !!guest.value || !game.value?.frozen.value;
    loop.setAnimating(!hidden.value && !setup.covered.value && moves);
    loop.redraw();
  });
  effect(() => {
    const [playing, state, hosted] = [game.value, game.value?.shown.value, guest.value];
    untracked(() => scenes.follow(playing, state, hosted));
    loop.redraw();
  });
  const walker = computed(() => game.value?.shown.value.hero.build.walker ?? walkerOf(look.value));
  let dressed: Promise<unknown> | undefined;
  effect(() => {
    dressed = loadWalker(walker.value)
      .catch(reportError)
      .then(() => loop.redraw());
  });
  for (const source of [layout.insets, settings.values, settings.reducedMotion, look])
    source.subscribe(() => loop.remeasure());

  const gallery = async (): Promise<Gallery> => (await import("./gallery.ts")).openGallery(setup);
  return {
    gallery: {
      foe: async (...given) => (await gallery()).foe(...given),
      likeness: async (...given) => (await gallery()).likeness(...given),
      biome: async (...given) => (await gallery()).biome(...given),
      hero: async (...given) => (await gallery()).hero(...given),
      walker: async (...given) => (await gallery()).walker(...given),
    },
    graphics: () => loop.graphics,
    host(scene) {
      guest.value = scene;
      return () => {
        if (guest.peek() === scene) guest.value = null;
      };
    },
    async drawn() {
      await Promise.all([scenes.painted(), dressed]);
      loop.settle();
      await scenes.scene?.loaded?.();
      loop.show();
    },
  };
}
