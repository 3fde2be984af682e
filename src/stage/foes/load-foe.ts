import type { FoeFigure } from "../figure.ts";
import { Puppet } from "./puppet.ts";
import { artOf } from "./roster.ts";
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
const kinds = new Map<string, Kind>();

function freeUnused(): void {
  let spare = 0;
  for (const [id, { textures, figures }] of [...kinds].toReversed()) {
    if (figures > 0 || (spare += textures.bytes) <= SPARE_BYTES) continue;
    textures.destroy();
    kinds.delete(id);
  }
}

/** A new figure of a foe. Figures of a kind share textures, so destroy each when it is done with. */
export async function loadFoe(id: string): Promise<FoeFigure> {
  const art = await artOf(id);
  const known = kinds.get(id);
  const skeleton = known?.skeleton ?? buildSkeleton(art);
  const kind = known ?? { skeleton, textures: paintTextures(skeleton, art.glow), figures: 0 };
  kind.figures++;
  kinds.delete(id);
  kinds.set(id, kind);
  freeUnused();
  return new Puppet(skeleton, kind.textures, () => kind.figures--);
}
