import { expect, test, vi } from "vitest";
import { loadFoe } from "../../../src/stage/foes/load-foe.ts";

const sheets = vi.hoisted(() => ({ painted: 0, kept: 0 }));

// Node has no canvas to paint on, and neither sharing nor freeing needs one.
vi.mock("../../../src/stage/foes/textures.ts", () => ({
  paintTextures() {
    sheets.painted++;
    sheets.kept++;
    return { bytes: 6e6, destroy: () => sheets.kept-- };
  },
}));
vi.mock("../../../src/stage/foes/rig.ts", () => ({
  FoeRig: class {
    destroy: () => void;
    constructor(_skeleton: unknown, _sheet: unknown, release: () => void) {
      this.destroy = release;
    }
  },
}));

test("figures of a kind share textures, which last while one is in use and don't pile up after", async () => {
  const [moth, other] = await Promise.all([loadFoe("dusk-moth"), loadFoe("dusk-moth")]);
  expect(sheets.painted).toBe(1);
  other.destroy();

  for (const id of ["mimic", "scarecrow", "watcher", "bog-toad", "ferryman"])
    (await loadFoe(id)).destroy();
  expect(sheets).toEqual({ painted: 6, kept: 3 });

  (await loadFoe("dusk-moth")).destroy();
  expect(sheets.painted).toBe(6);
  moth.destroy();
});
