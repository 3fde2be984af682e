import { activeBoons } from "../growth/hero-stats.ts";
import { entry } from "../lookup.ts";
import type { Turn, View } from "../turn.ts";
import type { Build, Content, Needs, Variant } from "../types/index.ts";

/** A flag that the rules raise of themselves. All others are raised by the outcomes of tales. */
export function flagOf(kind: "told" | "beaten" | "visited" | "ending", id: string): string {
  return `${kind}/${id}`;
}

export function raiseFlags({ state }: Turn, flags: readonly string[]): void {
  const fresh = flags.filter((flag) => !state.flags.includes(flag));
  if (fresh.length > 0) state.flags = [...state.flags, ...new Set(fresh)];
}

/** What needs are held against. Outside a run there is no build and no Warden. */
export interface Standpoint {
  readonly content: Content;
  readonly flags: readonly string[];
  readonly build?: Build;
  readonly warden?: string;
}

export function standpointOf({ content, state }: View): Standpoint {
  return { content, flags: state.flags, build: state.hero.build, warden: state.leg.warden };
}

export function isMet(from: Standpoint, needs: Needs = {}): boolean {
  const { content, flags, build } = from;
  const { wardens, warden, walker, keepsake, boon } = needs;
  const isRaised = (flag: string): boolean => flags.includes(flag);
  const isBeaten = (flag: string): boolean => flag.startsWith(flagOf("beaten", ""));
  const isOfElement = (id: string): boolean => entry(content.boons, id).element === boon;
  return (
    (needs.flags ?? []).every(isRaised) &&
    !needs.without?.some(isRaised) &&
    (!wardens || flags.filter(isBeaten).length >= wardens) &&
    (!warden || from.warden === warden) &&
    (!walker || build?.walker === walker) &&
    (!keepsake || !!build?.keepsakes.includes(keepsake)) &&
    (!boon || (!!build && activeBoons(content, build).some(isOfElement)))
  );
}

export function variantOf(from: Standpoint, variants: readonly Variant[] = []): string | undefined {
  return variants.find(({ needs }) => isMet(from, needs))?.id;
}
