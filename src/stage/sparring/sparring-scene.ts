import { loadWalker } from "../hero/roster.ts";
import { LikenessFigure } from "../likeness/likeness-figure.ts";
import type { GuestScene } from "../scene.ts";
import { Arena } from "../scenery/arena.ts";
import type { Place } from "../scenery/land.ts";
import { type SparringSetup, SparringView } from "./sparring-view.ts";

/** The scene that the maker puts on the stage. Its figure is painted only once the scene opens. */
export async function sparringScene(setup: SparringSetup, place: Place): Promise<GuestScene> {
  const { content, likeness } = setup;
  await loadWalker(likeness.walker);
  return {
    place,
    open(land) {
      const view = new SparringView(
        setup,
        new LikenessFigure(content, likeness, place.biome, "warden"),
      );
      return Object.assign(new Arena(land, view), { destroy: () => view.destroy() });
    },
  };
}
