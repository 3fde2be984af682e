import { entry, remembered } from "./lookup.ts";
import type { View } from "./turn.ts";
import type { Content, Pack, Pool, State } from "./types/index.ts";

const merged = new WeakMap<Content, Map<string, Required<Pool>>>();

/** All that a run with these pools may draw, less what is not for its Walker, if one is given. */
export function poolOf(
  content: Content,
  { pools }: Pick<State, "pools">,
  walker?: string,
): Required<Pool> {
  const known = remembered(merged, content, () => new Map());
  return remembered(known, `${walker} ${pools.join()}`, () => {
    const shunned = walker ? entry(content.walkers, walker).shuns : undefined;
    const all = (kind: keyof Pool): string[] =>
      [...new Set(pools.flatMap((id) => entry(content.pools, id)[kind] ?? []))].filter(
        (id) => !shunned?.[kind]?.includes(id),
      );
    const suits = (boon: string): boolean =>
      !walker || (content.boons[boon]?.walker ?? walker) === walker;
    return {
      boons: all("boons").filter(suits),
      scarce: all("scarce"),
      bases: all("bases"),
      earlyBases: all("earlyBases"),
      affixes: all("affixes"),
      foes: all("foes"),
      marks: all("marks"),
      prizes: all("prizes"),
      bounties: all("bounties"),
      terms: all("terms"),
      tales: all("tales"),
      keepsakes: all("keepsakes"),
    };
  });
}

export function drawable({ content, state }: View): Required<Pool> {
  return poolOf(content, state, state.hero.build.walker);
}

/** Those of this land that the run may meet, gentlest first. */
export function packsHere(view: View, kind: "packs" | "elites"): Pack[] {
  const { foes } = drawable(view);
  const packs = entry(view.content.biomes, view.state.leg.biome)[kind];
  return packs.filter((pack) => pack.foes.every((foe) => foes.includes(foe)));
}

export function isMark(content: Content, rule: string): boolean {
  return Object.values(content.pools).some(({ marks }) => marks?.includes(rule));
}
