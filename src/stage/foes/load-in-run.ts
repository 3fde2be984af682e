import { rivalOf, type View } from "../../play/looks.ts";
import type { FoeFigure } from "../figure.ts";
import { loadFoe } from "./load-foe.ts";

/** The figure of one of a run's foes, which may be another hero. */
export async function loadInRun({ content, state }: View, kind: string): Promise<FoeFigure> {
  const rival = rivalOf(state, kind);
  if (!rival) return loadFoe(kind);
  const { likenessFigure } = await import("../likeness/likeness-figure.ts");
  const { biome, warden } = state.leg;
  return likenessFigure(content, rival.likeness, biome, warden === kind ? "warden" : "elite");
}
