import type { FoeFigure } from "../figure.ts";
import { FoeRig } from "./rig.ts";
import { artOf } from "./roster.ts";
import type { FoeArt } from "./script.ts";
import { buildSkeleton, type Skeleton } from "./skeleton.ts";
import { paintTextures, type Textures } from "./textures.ts";

/** How many bytes of textures are kept for kinds that are not on the stage, in case they return. */
const SPARE_BYTES = 6e6;

interface Kind {
  readonly skeleton: Skeleton;
  readonly textures: Textures;
  figures: number;
}

/** In the order in which they were last asked for. */
const kinds = new Map<FoeArt, Kind>();

function kindOf(art: FoeArt): Kind {
  const skeleton = buildSkeleton(art);
  const textures = paintTextures(skeleton, art);
  // The outlines' thousands of points are most of a kind's memory, and aren't needed once they are
  // painted.
  for (const { part } of skeleton.bones) part.patches.length = 0;
  return { skeleton, textures, figures: 0 };
}

function freeUnused(): void {
  let spare = 0;
  for (const [art, { textures, figures }] of [...kinds].toReversed()) {
    if (figures > 0 || (spare += textures.bytes) <= SPARE_BYTES) continue;
    textures.destroy();
    kinds.delete(art);
  }
}

/** A new figure. Those of one drawing share textures, so destroy each when it is done with. */
export function figureOf(art: FoeArt): FoeRig {
  const kind = kinds.get(art) ?? kindOf(art);
  kind.figures++;
  kinds.delete(art);
  kinds.set(art, kind);
  freeUnused();
  return new FoeRig(kind.skeleton, kind.textures, () => kind.figures--);
}

export async function loadFoe(id: string): Promise<FoeFigure> {
  return figureOf(await artOf(id));
}
