import type { GearSlot, Likeness, Stretch } from "../sim/types/index.ts";

/** As much of a build as shows. */
interface Attire {
  readonly walker: string;
  readonly gear: Readonly<Partial<Record<GearSlot, { readonly base: string }>>>;
}

export interface HeroLook {
  /** Null for the starting kit. */
  readonly build: Attire | null;
  readonly skin: string | null;
  /** Whose starting kit, if not the first Walker's. */
  readonly walker?: string;
}

/** A Walker from the side, in its starting kit unless a build is given. */
export interface Portrait extends Partial<HeroLook> {
  readonly walker: string;
  /** Each Walker has a land of its own, for when none is given. */
  readonly place?: Pick<Stretch, "biome" | "late">;
  /** The Night whose sky it stands under, if any. */
  readonly night?: number | undefined;
  /** One dark shape on a clear canvas, for a Walker that is locked. */
  readonly flat?: boolean;
  /** Keeps it stirring. Each such picture is drawn again on every frame, so show only one. */
  readonly moving?: boolean;
  /** Where its middle and its feet go, and the most height that it takes, as shares of the canvas. */
  readonly centre?: number;
  readonly ground?: number;
  readonly tall?: number;
}

/** Pictures from the stage's art for screens to show. Each fills its canvas at the canvas's own size. */
export interface Gallery {
  /** Against its own biome's sky. */
  foe(canvas: HTMLCanvasElement, foe: string, place: Stretch): Promise<void>;
  /** A hero at a Warden's size, in the land that it keeps. */
  likeness(
    canvas: HTMLCanvasElement,
    likeness: Likeness,
    place: Pick<Stretch, "biome" | "late">,
  ): Promise<void>;
  biome(canvas: HTMLCanvasElement, place: Stretch): Promise<void>;
  /** Keeps moving until the function that it gives is called. */
  hero(canvas: HTMLCanvasElement, look: HeroLook): Promise<() => void>;
  /** The function that it gives stops one that is moving. */
  walker(canvas: HTMLCanvasElement, portrait: Portrait): Promise<() => void>;
}
