import { effect, signal, untracked } from "@preact/signals-core";
import type { Gallery } from "../play/gallery.ts";
import { Press } from "./print/press.ts";
import type { Printer } from "./print/printer.ts";
import { Projector } from "./projector.ts";
import type { StageSetup } from "./setup.ts";

export interface Stage {
  readonly gallery: Gallery;
  /** Settles once the art for what is now shown has loaded and been drawn. */
  drawn(): Promise<void>;
}

export async function startStage(setup: StageSetup): Promise<Stage> {
  const { host, settings, layout, game, look } = setup;
  const printer: Printer = await Press.open().catch(
    async () => new (await import("./print/easel.ts")).Easel(),
  );
  const projector = new Projector(setup, printer);
  const { theatre } = projector;
  const hidden = signal(document.hidden);

  Object.assign(printer.canvas.style, { display: "block", width: "100%", height: "100%" });
  printer.canvas.addEventListener("webglcontextrestored", () => projector.redraw());
  document.addEventListener("visibilitychange", () => (hidden.value = document.hidden));
  new ResizeObserver(() => projector.reframe()).observe(host);
  effect(() => {
    projector.run(!hidden.value && !setup.covered.value && !game.value?.frozen.value);
    projector.redraw();
  });
  effect(() => {
    const [playing, state] = [game.value, game.value?.shown.value];
    untracked(() => theatre.follow(playing, state));
    projector.redraw();
  });
  for (const source of [layout.insets, settings.values, settings.reducedMotion, look])
    source.subscribe(() => projector.reframe());

  const gallery = async (): Promise<Gallery> => (await import("./gallery.ts")).openGallery(setup);
  return {
    gallery: {
      foe: async (...given) => (await gallery()).foe(...given),
      biome: async (...given) => (await gallery()).biome(...given),
      hero: async (...given) => (await gallery()).hero(...given),
    },
    async drawn() {
      await theatre.painted();
      projector.draw();
      await theatre.scene?.loaded?.();
      projector.draw();
    },
  };
}
